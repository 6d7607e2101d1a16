// Another machine, in the real window.
#include "tests/support/ssh_server.h"
#include "tests/support/window_driver.h"
#include <algorithm>

using namespace lanescope;
using namespace lanescope::test;

class MachinesTest : public QObject, WindowDriver {
    Q_OBJECT

    bool shows(const QString& name) const {
        const auto found = window().findChildren<QWidget*>(name);
        return std::ranges::any_of(found, &QWidget::isVisible);
    }

private slots:
    void cleanup() { close(); }

    void aMachineIsAddedPlottedRememberedAndRemoved() {
        if (!SshServer::isInstalled())
            QSKIP("There is no sshd. ./dev cluster installs it.");
        const SshServer server;
        openAfresh();
        click("addMachine");
        QTRY_VERIFY(QApplication::activeModalWidget());
        type("host", "-lab");
        QTest::keyClick(&find<QLineEdit>("host"), Qt::Key_Return);
        VERIFY_CONTAINS(pageText(), "is not [USER@]NAME");
        type("host", "lab");
        QTest::keyClick(&find<QLineEdit>("host"), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(shows("deploy"), patience);
        VERIFY_CONTAINS(pageText(), "Lanescope is not installed on lab.");

        server.install();
        click("reconnect");
        QTRY_VERIFY_WITH_TIMEOUT(shows("card lab/opencl:0"), patience);
        click("benchmark");
        chooseDevices({"cpu:0", "lab/cpu:0"});
        type("sizes", "1k,2k");
        runToTheEnd();
        const auto& series = chart("chart0").panels.at(0).series;
        QCOMPARE(series.size(), 2U);
        QCOMPARE(series.back().points.size(), 2U);

        open();
        QTRY_VERIFY_WITH_TIMEOUT(shows("card lab/cpu:0"), patience);
        click("forget");
        QTRY_VERIFY(!shows("card lab/cpu:0"));
        open();
        QVERIFY(!shows("machine lab"));
    }
};

QTEST_MAIN(MachinesTest)
#include "machines_test.moc"
