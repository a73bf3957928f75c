#include "app/gui/outline/OutlinePanel.h"

#include "app/gui/outline/KindFilter.h"
#include "app/gui/widgets/PlainLabel.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

#include <algorithm>

namespace pfb::gui {

OutlinePanel::OutlinePanel(Session& session)
    : m_session(session), m_words(new QLineEdit), m_kinds(new KindFilter), m_tree(new OutlineTree(session)),
      m_count(new PlainLabel)
{
    m_words->setObjectName("search");
    m_words->setAccessibleName(tr("Search the outline"));
    m_words->setPlaceholderText(tr("Search: crate*  type:sensor"));
    m_words->setToolTip(
        tr("Part of a name, type:WORD or kind:WORD, with * and ? as wildcards. Enter selects all that match."));
    m_words->setClearButtonEnabled(true);
    m_words->addAction(glyph("search", Tone::Faint), QLineEdit::LeadingPosition);
    m_words->installEventFilter(this);
    m_count->setObjectName("matchCount");
    m_count->setContentsMargins(10, 4, 10, 4);
    m_count->hide();
    setFocusProxy(m_tree);

    auto* filters = new QVBoxLayout;
    filters->setContentsMargins(8, 0, 8, 6);
    filters->setSpacing(4);
    filters->addWidget(m_words);
    filters->addWidget(m_kinds);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(filters);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_count);

    connect(&session, &Session::prefabChanged, this, &OutlinePanel::showPrefab);
    connect(&session.comparison, &Comparison::changed, this, &OutlinePanel::showChanges);
    connect(&session.comparison, &Comparison::viewChanged, this, &OutlinePanel::showChanges);
    connect(m_words, &QLineEdit::textChanged, this, &OutlinePanel::filter);
    connect(m_kinds, &KindFilter::changed, this, &OutlinePanel::filter);
    connect(m_words, &QLineEdit::returnPressed, this, [this] {
        m_session.selection.set(m_tree->matchingObjects());
        m_tree->setFocus();
    });
}

void OutlinePanel::beginSearch()
{
    m_words->setFocus();
    m_words->selectAll();
}

/// In the search field, Esc clears it and Down moves on to the tree.
bool OutlinePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || (key->key() != Qt::Key_Escape && key->key() != Qt::Key_Down))
        return false;
    if (event->type() == QEvent::KeyPress) {
        if (key->key() == Qt::Key_Escape)
            m_words->clear();
        m_tree->setFocus();
    }
    event->accept();
    return true;
}

void OutlinePanel::showPrefab(const LoadEvent& load)
{
    if (!load.diff) {
        m_words->clear();
        m_kinds->clear();
    }
    m_prefab = m_session.document.prefab();
    m_search.emplace(m_prefab);
    m_kinds->setPrefab(*m_prefab);
    m_tree->carryOver(load);
    filter();
}

void OutlinePanel::showChanges()
{
    const bool filters = m_session.comparison.filtersOutline();
    if (std::exchange(m_showsOnlyChanges, filters) || filters)
        filter();
    else
        m_tree->showChanges();
}

void OutlinePanel::filter()
{
    if (m_prefab != m_session.document.prefab())
        return; // The new prefab is about to be announced.
    std::vector<bool> matches = m_search->matches(m_words->text());
    const std::vector<Kind> kinds = m_kinds->chosen();
    const bool onlyChanges = m_session.comparison.filtersOutline();
    std::vector<bool> isWanted(matches.size(), !onlyChanges);
    if (onlyChanges)
        for (const Change& change : m_session.comparison.result()->diff.changes)
            if (change.after)
                isWanted[*change.after] = true;
    for (ObjectId id = 0; id < matches.size(); ++id)
        matches[id] =
            matches[id] && isWanted[id] && (kinds.empty() || std::ranges::contains(kinds, m_prefab->objects[id].kind));

    const bool isFiltered = onlyChanges || !kinds.empty() || !m_words->text().trimmed().isEmpty();
    m_count->setVisible(isFiltered);
    m_count->setText(tr("%L1 of %L2 match").arg(std::ranges::count(matches, true)).arg(matches.size()), Tone::Faint);
    m_tree->showMatches(std::move(matches), isFiltered);
}

} // namespace pfb::gui
