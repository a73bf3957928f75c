#pragma once

#include "core/model/Text.h"

#include <QTest>

/// Else a failed comparison does not show its text.
template <>
inline char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

namespace pfb::test {

inline std::string describe(double value)
{
    return formatted("{}", value);
}

inline std::string describe(const glm::dvec3& v)
{
    return formatted("({}, {}, {})", v.x, v.y, v.z);
}

template <typename Value>
bool verifyNear(const Value& actual, const std::type_identity_t<Value>& expected, double tolerance, const char* code,
                const char* file, int line)
{
    const std::string detail = formatted("{} is not within {} of {}", describe(actual), tolerance, describe(expected));
    return QTest::qVerify(glm::distance(actual, expected) <= tolerance, code, detail.c_str(), file, line);
}

inline bool verifyContains(std::string_view text, std::string_view part, const char* code, const char* file, int line)
{
    const std::string detail = formatted(R"("{}" is not in "{}")", part, text);
    return QTest::qVerify(text.contains(part), code, detail.c_str(), file, line);
}

} // namespace pfb::test

/// For a double or a glm::dvec3.
#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    if (!pfb::test::verifyNear(actual, expected, tolerance, #actual, __FILE__, __LINE__))                              \
    return

#define VERIFY_CONTAINS(text, part)                                                                                    \
    if (!pfb::test::verifyContains(text, part, #text, __FILE__, __LINE__))                                             \
    return
