#include "app/gui/window/StatusBar.h"

#include "app/gui/widgets/PlainLabel.h"
#include "app/report/FindingsReport.h"
#include "app/report/OutlineReport.h"

#include <QProgressBar>
#include <QToolButton>

namespace pfb::gui {

StatusBar::StatusBar(Session& session, const Viewport& viewport)
    : m_session(session), m_problems(new QToolButton), m_progress(new QProgressBar), m_cancel(new QToolButton),
      m_text(new PlainLabel), m_hint(new PlainLabel)
{
    setSizeGripEnabled(false);
    m_problems->setObjectName("problemCount");
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setToolTip(tr("Show or hide the problems"));
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(110, 12);
    m_cancel->setObjectName("cancel");
    m_cancel->setText(tr("Cancel"));
    m_cancel->setToolTip(tr("Cancel (Esc)"));
    m_text->setObjectName("status");
    m_text->setWordWrap(false);
    m_hint->setWordWrap(false);
    m_confirmation.setSingleShot(true);
    addWidget(m_problems);
    addWidget(m_progress);
    addWidget(m_cancel);
    addWidget(m_text, 1);
    addPermanentWidget(m_hint);
    m_problems->hide();

    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsClicked);
    connect(m_cancel, &QToolButton::clicked, &session, &Session::cancelWork);
    connect(&m_confirmation, &QTimer::timeout, this, &StatusBar::showState);
    connect(&session, &Session::prefabChanged, this, &StatusBar::showPrefab);
    connect(&session, &Session::visibilityChanged, this, &StatusBar::showState);
    connect(&session.player, &DropPlayer::stateChanged, this, &StatusBar::showState);
    connect(&session.document, &Document::activityChanged, this, [this](const QString& activity) {
        m_activity = activity;
        showState();
    });
    connect(&viewport, &Viewport::toolChanged, this, [this, &viewport] { showHint(viewport.tool()); });
    showState();
}

void StatusBar::confirm(const QString& text)
{
    m_text->setText(text, Tone::Good);
    m_confirmation.start(std::chrono::seconds(4));
}

void StatusBar::showPrefab()
{
    const Prefab& prefab = *m_session.document.prefab();
    const Tally tally(m_session.document.checked()->report);
    m_problems->setIcon(tally.worst() ? severityIcon(*tally.worst()) : glyph("passed", Tone::Good));
    m_problems->setText(toQt(tally.text()));
    m_problems->show();
    m_totals = toQt(totalsText(prefab));
    if (m_hint->text().isEmpty())
        showHint(Tool3d::Select);
    showState();
}

void StatusBar::showState()
{
    const bool isSimulating = m_session.player.state() == DropPlayer::State::Simulating;
    const QString activity = isSimulating ? tr("Simulating…") : m_activity;
    const Visibility& visibility = m_session.visibility();
    m_progress->setVisible(!activity.isEmpty());
    m_cancel->setVisible(!activity.isEmpty());
    if (!activity.isEmpty())
        m_text->setText(activity);
    else if (!visibility.hidden.empty() || !visibility.isolated.empty())
        m_text->setText(tr("Some objects are hidden; U shows them all."), Tone::Note);
    else
        m_text->setText(m_totals);
}

void StatusBar::showHint(Tool3d tool)
{
    if (tool == Tool3d::Select)
        m_hint->setText(tr("Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  F to frame"), Tone::Faint);
    else
        m_hint->setText(tool == Tool3d::Measure ? tr("Click two points to measure  ·  Esc to stop")
                                                : tr("Click where the probe is to fall  ·  Esc to stop"),
                        Tone::Note);
}

} // namespace pfb::gui
