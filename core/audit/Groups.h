#pragma once

#include "core/model/Finding.h"
#include "core/model/Prefab.h"

namespace pfb {

/// Places of one fault and severity, on one object or on copies of it. All are indices into one list of findings.
struct PlaceGroup {
    std::vector<std::size_t> places;
    std::size_t objectCount = 0;
    double area = 0; ///< m²
};

/// Groups some of a report's places. The groups of one object follow each other; else the order stays.
std::vector<PlaceGroup> groupPlaces(const Prefab& prefab, const Findings& findings,
                                    const std::vector<std::size_t>& places);

/// "3 places", "12 places on 10 objects", or nothing for a single place.
std::string repeatsText(const PlaceGroup& group);

} // namespace pfb
