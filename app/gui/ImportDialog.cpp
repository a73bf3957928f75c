#include "app/gui/ImportDialog.h"

#include "app/gui/PlainLabel.h"
#include "app/gui/Theme.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace pfb::gui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(ImportDialog)
};

} // namespace

std::optional<LoadOptions> askForImportSettings(QWidget* parent, LoadOptions options)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Import Settings"));
    dialog.setMinimumWidth(480);

    auto* up = new QComboBox;
    up->addItems({Words::tr("Automatic"), "X", "Y", "Z"});
    up->setCurrentIndex(options.upAxis.value_or(-1) + 1);
    auto* root = new QLineEdit(toQt(options.assetsRoot.string()));
    root->setPlaceholderText(Words::tr("Automatic"));
    QObject::connect(root->addAction(icon("open"), QLineEdit::TrailingPosition), &QAction::triggered, root, [root] {
        if (const QString folder = QFileDialog::getExistingDirectory(root, Words::tr("Assets Root"), root->text());
            !folder.isEmpty())
            root->setText(folder);
    });
    auto* hint = new PlainLabel;
    hint->setColour(toneColour(Tone::Faint));
    hint->setText(
        Words::tr("For formats that do not say. These hold until another file is opened; to keep them, set up "
                  "and assets_root under [import] in prefab.toml."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* form = new QFormLayout(&dialog);
    form->setVerticalSpacing(10);
    form->addRow(Words::tr("&Up axis"), up);
    form->addRow(Words::tr("&Assets root"), root);
    form->addRow(hint);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    options.upAxis = up->currentIndex() > 0 ? std::optional(up->currentIndex() - 1) : std::nullopt;
    options.assetsRoot = root->text().toStdString();
    return options;
}

} // namespace pfb::gui
