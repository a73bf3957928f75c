#pragma once

#include "app/gui/session/Session.h"
#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/RowView.h"

class QPushButton;

namespace pfb::gui {

/// The drop test's settings and timeline, above its findings, each body's verdict and the sensor events.
class DropPanel : public QWidget {
    Q_OBJECT

public:
    explicit DropPanel(Session& session);

signals:
    void pointWanted();

private:
    /// A finding, a body's result or an event.
    struct Entry {
        std::optional<ObjectId> object;
        double time = 0;
        const Finding* finding = nullptr;
        const BodyResult* body = nullptr;
        const SensorEvent* event = nullptr;
    };

    void showRecording();
    void choose(const Entry& entry);
    Cell cellOf(const Row& row, int column) const;

    Session& m_session;
    SharedRecording m_recording;
    Report m_report;
    std::vector<Entry> m_entries;
    PlainLabel* m_summary;
    PlainLabel* m_notes;
    RowView* m_rows;
    PlainLabel* m_details;
    QPushButton* m_accept;
};

} // namespace pfb::gui
