#include "core/model/Material.h"

#include "core/model/Text.h"

#include <array>
#include <utility>

namespace pfb {

std::string samplerText(const Sampler& sampler)
{
    constexpr std::array names{"repeat", "clamp", "mirror"};
    const std::string across = names.at(std::to_underlying(sampler.across));
    const std::string down = names.at(std::to_underlying(sampler.down));
    return (across == down ? across : formatted("{} across, {} down", across, down)) +
           (sampler.isNearest ? ", nearest" : "");
}

std::string_view alphaModeName(AlphaMode mode)
{
    constexpr std::array names{"opaque", "cut out", "see-through"};
    return names.at(std::to_underlying(mode));
}

} // namespace pfb
