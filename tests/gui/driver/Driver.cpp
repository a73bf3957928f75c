#include "tests/gui/driver/Driver.h"

#include "app/gui/panels/PropertyPanel.h"
#include "viewer/render/Platform.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QWindow>

namespace pfb::test {
namespace {

constexpr int timeout = 60'000; // ms

} // namespace

void WindowSuite::initMain()
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareWindowedGraphics();
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
}

void WindowSuite::init()
{
    QSettings(QSettings::IniFormat, QSettings::UserScope, "prefab-inspector", "window").clear();
    gui::applyTheme(gui::Appearance::Dark);
}

Driver::Driver(const std::filesystem::path& file)
    : Driver(Launch::parse(file.empty() ? std::vector<std::string>() : std::vector{file.string()}).value())
{
}

Driver::Driver(const Launch& launch) : window(launch.options.reading)
{
    window.open(launch);
    window.show();
    activate();
    settle();
}

/// Without a window manager, nothing else gives the window the keyboard, at first or after a dialog.
void Driver::activate() const
{
    window.windowHandle()->requestActivate();
    if (!QTest::qWaitForWindowActive(window.windowHandle()))
        throw std::runtime_error("the window did not appear");
}

void Driver::settle() const
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return window.isSettled(); }, timeout))
        throw std::runtime_error("the window did not settle");
}

void Driver::awaitLoad(std::function_ref<void()> cause)
{
    QSignalSpy activity(&session().document, &gui::Document::activityChanged);
    cause();
    if (activity.isEmpty() && !activity.wait(timeout))
        throw std::runtime_error("nothing was loaded");
    settle();
}

std::string Driver::label(const QString& name) const
{
    return find<QLabel>(name).text().toStdString();
}

QStringList Driver::column(const QString& rowsName, int index) const
{
    const QAbstractItemModel& model = *rows(rowsName).model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts.append(model.index(row, index).data().toString());
    return texts;
}

QStringList Driver::shownNames() const
{
    QStringList names;
    for (QModelIndex row = outline().model()->index(0, 0); row.isValid(); row = outline().indexBelow(row))
        names.append(row.data().toString());
    return names;
}

std::string Driver::property(const QString& name, const QString& section) const
{
    const QAbstractItemModel& model = *find<gui::PropertyPanel>().model();
    bool hasBegun = section.isEmpty();
    for (int row = 0; row < model.rowCount(); ++row) {
        const QString value = model.index(row, 1).data().toString();
        hasBegun = hasBegun || model.index(row, 0).data() == section;
        if (hasBegun && model.index(row, 0).data() == name && !value.isEmpty())
            return value.toStdString();
    }
    return {};
}

QStringList Driver::selectedNames() const
{
    QStringList names;
    for (const ObjectId object : view().selection)
        names.append(gui::toQt(view().prefab->objects[object].name));
    names.sort();
    return names;
}

QImage Driver::picture() const
{
    settle();
    return viewport().grab().toImage();
}

QPoint Driver::pixelOf(const glm::dvec3& point) const
{
    const glm::ivec2 pixel = view().camera.project(point, view().screen()).value();
    return {pixel.x, pixel.y};
}

void Driver::press(QKeyCombination key) const
{
    activate();
    QTest::keyClick(window.windowHandle(), key.key(), key.keyboardModifiers());
}

void Driver::type(const QString& text) const
{
    QTest::keyClicks(window.focusWidget(), text);
}

void Driver::click(const QPoint& pixel, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(&viewport(), Qt::LeftButton, modifiers, pixel);
}

void Driver::drag(Qt::MouseButton button, const QPoint& from, const QPoint& to) const
{
    QTest::mousePress(&viewport(), button, {}, from);
    QTest::mouseMove(&viewport(), to);
    QTest::mouseRelease(&viewport(), button, {}, to);
}

void Driver::clickRow(QTreeView& tree, const QString& text, Qt::KeyboardModifiers modifiers, int column) const
{
    const QAbstractItemModel& model = *tree.model();
    const QModelIndex row =
        model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    if (!row.isValid())
        throw std::runtime_error("no row reads " + text.toStdString());
    tree.scrollTo(row);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, modifiers,
                      tree.visualRect(row.siblingAtColumn(column)).center());
}

void Driver::accept(const QString& button, const QString& reason) const
{
    QTimer::singleShot(0, [reason] {
        auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(field, reason);
        QTest::keyClick(field, Qt::Key_Return);
    });
    find<QPushButton>(button).click();
    settle();
}

void answerNextDialog()
{
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, [poll] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            poll->deleteLater();
            poll->stop();
            dialog->accept();
        }
    });
    poll->start();
}

} // namespace pfb::test
