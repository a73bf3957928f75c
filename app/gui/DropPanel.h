#pragma once

#include "app/gui/PlainLabel.h"
#include "core/physics/Recording.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace pfb::gui {

/// The result of a drop test: each body's verdict, and the sensor events.
class DropPanel : public QWidget {
    Q_OBJECT

public:
    /// The controls are shown above the result.
    explicit DropPanel(const QList<QWidget*>& controls, QWidget* parent = nullptr);

    /// Null clears the panel.
    void setRecording(const SharedRecording& recording);

signals:
    void objectChosen(pfb::ObjectId object, double time);

private:
    PlainLabel* m_summary;
    PlainLabel* m_notes;
    QTreeWidget* m_rows;
};

} // namespace pfb::gui
