#pragma once

#include "app/gui/Description.h"

#include <QTableWidget>

namespace pfb::gui {

/// Names and values, in sections. Long values wrap, and any cell can be copied.
class PropertyPanel : public QTableWidget {
    Q_OBJECT

public:
    explicit PropertyPanel(QWidget* parent = nullptr);

    void setDescription(const Description& description);

private:
    QTableWidgetItem* setCell(int column, const QString& text);
};

} // namespace pfb::gui
