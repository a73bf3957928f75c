#include "app/gui/StatusBar.h"

#include "app/gui/PlainLabel.h"
#include "app/gui/Theme.h"
#include "app/report/CheckReport.h"

#include <QProgressBar>
#include <QToolButton>

namespace pfb::gui {

StatusBar::StatusBar(QWidget* parent)
    : QStatusBar(parent), m_progress(new QProgressBar), m_text(new PlainLabel), m_problems(new QToolButton)
{
    setSizeGripEnabled(false);
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(110, 12);
    m_text->setWordWrap(false);
    m_problems->setObjectName("problemCount");
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setToolTip(tr("Show or hide the problems"));
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsClicked);
    addWidget(m_problems);
    m_problems->hide();
    addWidget(m_progress);
    addWidget(m_text, 1);
    m_progress->hide();

    auto* hint = new PlainLabel;
    hint->setWordWrap(false);
    hint->setColour(toneColour(Tone::Faint));
    hint->setText(tr("Drag to orbit  ·  Right-drag to pan  ·  Scroll to zoom  ·  F to frame"));
    addPermanentWidget(hint);
}

void StatusBar::showProblems(const Prefab& prefab)
{
    m_problems->setIcon(prefab.findings.empty() ? icon("passed", Tone::Good)
                                                : severityIcon(prefab.findings.front().severity));
    m_problems->setText(toQt(tallyOf(prefab).text()));
    m_problems->show();
}

void StatusBar::showBusy(const QString& activity)
{
    m_progress->show();
    m_text->setText(activity);
}

void StatusBar::showIdle(const QString& summary)
{
    m_progress->hide();
    m_text->setText(summary);
}

} // namespace pfb::gui
