#pragma once

#include "core/model/Geometry.h"

#include <LinearMath/btTransform.h>

#include <type_traits>

namespace pfb {

static_assert(std::is_same_v<btScalar, double>, "In single precision a 2 cm body rests 12% off at 5 km");

/// Metres. A shape of no size is simulated at this one, since Bullet needs some volume.
constexpr double leastExtent = 0.001;

// Bullet's defaults freeze a box that slides at 28° and a ball on a 3° slope, and keep settled bodies awake for 2 s.
constexpr double sleepSpeed = 0.02; // m/s
constexpr double sleepSpin = 0.05;  // rad/s
constexpr double secondsToSleep = 0.5;

inline btVector3 toBullet(const glm::dvec3& v)
{
    return {v.x, v.y, v.z};
}

inline btTransform toBullet(const Pose& pose)
{
    const glm::dquat& q = pose.rotation;
    return btTransform(btQuaternion(q.x, q.y, q.z, q.w), toBullet(pose.position));
}

inline glm::dvec3 fromBullet(const btVector3& v)
{
    return {v.x(), v.y(), v.z()};
}

inline Pose fromBullet(const btTransform& transform)
{
    const btQuaternion q = transform.getRotation();
    return {fromBullet(transform.getOrigin()), glm::dquat(q.w(), q.x(), q.y(), q.z())};
}

} // namespace pfb
