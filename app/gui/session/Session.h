#pragma once

#include "app/gui/session/Auditor.h"
#include "app/gui/session/Comparison.h"
#include "app/gui/session/Document.h"
#include "app/gui/session/DropPlayer.h"
#include "app/gui/session/Play.h"
#include "app/gui/session/Selection.h"
#include "viewer/scene/View.h"
#include "viewer/scene/Visibility.h"

class QAction;

namespace pfb::gui {

/// All that the window shows, without any widget. Panels read and change it, and never one another.
class Session : public QObject {
    Q_OBJECT

public:
    /// `reading` holds for every file.
    explicit Session(ReadOptions reading);

    Document document;
    Selection selection;
    DropPlayer player;
    Auditor auditor;
    Walker walker;
    Play play{walker};
    Comparison comparison;

    /// The options for a file that the user has said nothing about.
    LoadOptions defaultOptions() const { return {.reading = m_reading}; }
    /// What selected ids refer to: the open prefab, which during a drop has probes and a ground added at its end.
    const Prefab& scene() const;
    /// What the viewport is to show.
    Content content() const;
    /// Whether nothing is loading, being measured or playing.
    bool isSettled() const;
    /// Announces a failure. Returns whether there was none.
    template <typename Value>
    bool succeeded(const Result<Value>& result)
    {
        if (!result)
            emit failed(result.error());
        return result.has_value();
    }
    /// Stops a load or a simulation. Returns whether there was one.
    bool cancelWork();

    const Visibility& visibility() const { return m_visibility; }
    bool hides(ObjectId object) const { return m_hidden && (*m_hidden)[object]; }
    void setVisibility(Visibility visibility);
    /// The selected objects that the open prefab has.
    std::vector<ObjectId> selectedInPrefab() const;
    /// Selects objects, and asks for the boxes to be framed; without any, the objects themselves.
    void focus(std::vector<ObjectId> objects, const std::vector<Bounds>& boxes = {});

signals:
    /// The open prefab is another one. Selection and visibility already refer to it.
    void prefabChanged(const pfb::gui::LoadEvent& load);
    void contentChanged();
    void visibilityChanged();
    void frameWanted(const std::vector<pfb::Bounds>& boxes);
    void failed(const pfb::Error& error);

private:
    void adopt(const LoadEvent& load);
    void announceContent();

    ReadOptions m_reading;
    Visibility m_visibility;
    std::shared_ptr<const std::vector<bool>> m_hidden;
    bool m_isAdopting = false;
};

/// Disables commands until the session has its first prefab.
void enableOnceOpen(const Session& session, const QList<QAction*>& commands);

} // namespace pfb::gui
