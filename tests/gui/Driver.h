#pragma once

#include "app/gui/MainWindow.h"
#include "app/gui/OutlinePanel.h"
#include "app/gui/PropertyPanel.h"
#include "tests/support/Files.h"
#include "viewer/widget/Viewport.h"

#include <QAction>
#include <QLabel>
#include <QTest>

namespace pfb::test {

/// A shown window, and what a user can do with it.
class Driver {
public:
    explicit Driver(const std::filesystem::path& file = {})
    {
        window.show();
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not appear");
        if (!file.empty())
            window.open(file);
        settle();
    }

    void settle()
    {
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor([this] { return window.isSettled(); }, 60'000))
            throw std::runtime_error("the window did not settle");
    }

    template <typename Widget>
    Widget& find(const QString& name = {})
    {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error("the window lacks " + name.toStdString());
        return *found;
    }

    Viewport& viewport() { return find<Viewport>(); }
    const View& view() { return viewport().view(); }
    gui::OutlinePanel& outline() { return find<gui::OutlinePanel>(); }
    void trigger(const QString& action) { find<QAction>(action).trigger(); }
    std::string label(const QString& name) { return find<QLabel>(name).text().toStdString(); }

    QImage picture()
    {
        settle();
        return viewport().grab().toImage();
    }

    QPoint pixelOf(const glm::dvec3& point)
    {
        const glm::ivec2 pixel = view().camera.project(point, view().screen()).value();
        return {pixel.x, pixel.y};
    }

    QPoint pixelOf(std::string_view node) { return pixelOf(objectOf(*view().prefab, node).position()); }
    void click(const QPoint& pixel) { QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixel); }

    void drag(Qt::MouseButton button, const QPoint& from, const QPoint& to)
    {
        QTest::mousePress(&viewport(), button, {}, from);
        QTest::mouseMove(&viewport(), to);
        QTest::mouseRelease(&viewport(), button, {}, to);
    }

    /// Clicks the first row whose first column has this text.
    void clickRow(QTreeView& tree, const QString& text, Qt::KeyboardModifiers modifiers = {})
    {
        const QModelIndex row =
            tree.model()
                ->match(tree.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
                .value(0);
        if (!row.isValid())
            throw std::runtime_error("no row reads " + text.toStdString());
        tree.scrollTo(row);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, modifiers, tree.visualRect(row).center());
    }

    /// The value beside a name in the property panel; empty if there is none.
    std::string property(const QString& name)
    {
        const auto& panel = find<gui::PropertyPanel>();
        for (const QTableWidgetItem* item : panel.findItems(name, Qt::MatchExactly))
            if (const QTableWidgetItem* value = panel.item(item->row(), 1); value && item->column() == 0)
                return value->text().toStdString();
        return {};
    }

    gui::MainWindow window;
};

} // namespace pfb::test
