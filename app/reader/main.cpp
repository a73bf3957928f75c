// The helper that pfb and prefab-inspector start to parse model files. It is not for people to run.

#include "core/assets/helper/Server.h"

int main()
{
    pfb::helper::serve();
}
