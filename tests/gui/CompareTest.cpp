#include "app/gui/Theme.h"
#include "tests/gui/Driver.h"
#include "tests/support/Checks.h"
#include "viewer/render/Platform.h"

using namespace pfb;
using namespace pfb::test;

namespace {

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareWindowedGraphics(); }

private slots:
};

QTEST_MAIN(CompareTest)
#include "CompareTest.moc"
