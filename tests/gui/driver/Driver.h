#pragma once

#include "app/gui/outline/OutlineTree.h"
#include "app/gui/widgets/RowView.h"
#include "app/gui/window/MainWindow.h"
#include "app/options/Launch.h"
#include "tests/support/Checks.h"
#include "tests/support/Files.h"
#include "viewer/widget/Viewport.h"

#include <QAction>

namespace pfb::test {

/// Gives each test a user who has never run the program.
class WindowSuite : public QObject {
    Q_OBJECT

public:
    static void initMain();

private slots:
    void init();
};

/// A shown window, and what a user can do with it.
class Driver {
public:
    explicit Driver(const std::filesystem::path& file = {});
    explicit Driver(const Launch& launch);

    void settle() const;
    /// Does something to the files, and waits for the load that it causes to end, well or badly.
    void awaitLoad(std::function_ref<void()> cause);

    template <typename Widget>
    Widget& find(const QString& name = {}) const
    {
        auto* found = window.findChild<Widget*>(name);
        if (!found)
            throw std::runtime_error("the window lacks " + name.toStdString());
        return *found;
    }

    gui::Session& session() { return window.session(); }
    Viewport& viewport() const { return find<Viewport>(); }
    const View& view() const { return viewport().view(); }
    gui::OutlineTree& outline() const { return find<gui::OutlineTree>(); }
    gui::RowView& rows(const QString& name) const { return find<gui::RowView>(name); }

    std::string label(const QString& name) const;
    /// The text of each top row.
    QStringList column(const QString& rowsName, int index) const;
    /// The names that the outline shows, from the top down.
    QStringList shownNames() const;
    /// The first value beside a name in the property panel, from a section on; empty if there is none.
    std::string property(const QString& name, const QString& section = {}) const;
    QStringList selectedNames() const;
    QImage picture() const;
    QPoint pixelOf(const glm::dvec3& point) const;
    QPoint pixelOf(std::string_view node) const { return pixelOf(objectOf(*view().prefab, node).position()); }

    void trigger(const QString& action) const { find<QAction>(action).trigger(); }
    /// These two go to the widget that has the focus.
    void press(QKeyCombination key) const;
    void type(const QString& text) const;
    void click(const QPoint& pixel, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(Qt::MouseButton button, const QPoint& from, const QPoint& to) const;
    /// Clicks the first row whose first column has this text.
    void clickRow(QTreeView& tree, const QString& text, Qt::KeyboardModifiers modifiers = {}, int column = 0) const;
    /// Presses a button that accepts a finding, and types the reason.
    void accept(const QString& button, const QString& reason) const;

    gui::MainWindow window;

private:
    void activate() const;
};

/// Accepts the next dialog as it opens.
void answerNextDialog();

} // namespace pfb::test
