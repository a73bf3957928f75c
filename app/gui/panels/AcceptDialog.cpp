#include "app/gui/panels/AcceptDialog.h"

#include "app/gui/widgets/PlainLabel.h"
#include "app/gui/widgets/Theme.h"
#include "core/config/Exceptions.h"
#include "core/files/FileSource.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace pfb::gui {
namespace {

struct AcceptDialog {
    Q_DECLARE_TR_FUNCTIONS(pfb::gui::AcceptDialog)
};

std::optional<std::string> askForReason(QWidget* parent, const LoadedPrefab& loaded, const Finding& finding)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(AcceptDialog::tr("Accept a Problem"));
    dialog.setMinimumWidth(460);

    auto* question = new PlainLabel;
    question->setText(AcceptDialog::tr("Why is %1 acceptable on %2?")
                          .arg(toQt(finding.rule), finding.object ? toQt(loaded.prefab->objects[*finding.object].path)
                                                                  : AcceptDialog::tr("this file")));
    auto* reason = new QLineEdit;
    reason->setAccessibleName(AcceptDialog::tr("Reason"));
    auto* destination = new PlainLabel;
    destination->setText(
        AcceptDialog::tr("The exception will be added to %1").arg(toQt(fullPath(configFileFor(loaded)).string())),
        Tone::Faint);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(AcceptDialog::tr("Accept"), QDialogButtonBox::AcceptRole);
    accept->setEnabled(false);
    QObject::connect(reason, &QLineEdit::textChanged, accept,
                     [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{question, reason, destination, buttons})
        layout->addWidget(widget);
    return dialog.exec() == QDialog::Accepted ? std::optional(reason->text().trimmed().toStdString()) : std::nullopt;
}

} // namespace

void acceptFinding(QWidget* parent, Session& session, const Finding& finding, const Findings& others)
{
    // A reload may free the findings while the dialog is open.
    const SharedChecked loaded = session.document.checked();
    Exception exception = exceptionFor(*loaded, finding, others, {});
    const auto reason = askForReason(parent, *loaded, finding);
    if (!reason)
        return;
    exception.reason = *reason;
    if (session.succeeded(addException(configFileFor(*loaded), exception)))
        session.document.reload();
}

} // namespace pfb::gui
