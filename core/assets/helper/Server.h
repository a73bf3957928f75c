#pragma once

namespace pfb::helper {

/// The helper's whole work: answers the requests on standard input, until that ends.
void serve();

} // namespace pfb::helper
