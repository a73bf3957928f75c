#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "tests/support/Program.h"

using namespace pfb;
using namespace pfb::test;

namespace {

} // namespace

class AuditCommandTest : public QObject {
    Q_OBJECT

private slots:
};

QTEST_GUILESS_MAIN(AuditCommandTest)
#include "AuditCommandTest.moc"
