#include "app/gui/widgets/Theme.h"

#include "viewer/scene/Hud.h"
#include "viewer/scene/Icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

#include <utility>

namespace pfb::gui {
namespace {

struct Colours {
    QRgb window;
    QRgb base;
    QRgb button;
    QRgb line;
    QRgb separator;
    QRgb highlight;
    QRgb disabled;
    std::array<QRgb, 6> tones;
};

constexpr Colours dark{.window = 0x1c1f25,
                       .base = 0x17191e,
                       .button = 0x2c3039,
                       .line = 0x363b46,
                       .separator = 0x0f1114,
                       .highlight = 0x2b5490,
                       .disabled = 0x5d6470,
                       .tones = {0xdfe3ea, 0x8d95a3, 0x4ade80, 0x7fb0ff, 0xfbbf24, 0xff6b7d}};
constexpr Colours light{.window = 0xf1f3f6,
                        .base = 0xffffff,
                        .button = 0xe4e7ec,
                        .line = 0xd0d5dd,
                        .separator = 0xd5d9e0,
                        .highlight = 0xbcd6fb,
                        .disabled = 0xa3aab5,
                        .tones = {0x1d222b, 0x626b7a, 0x15803d, 0x1d5fd0, 0xa16207, 0xc81e3a}};

bool isLight()
{
    return QApplication::palette().color(QPalette::Base).lightness() > 128;
}

QPalette paletteOf(const Colours& colours)
{
    QPalette palette{QColor(colours.button), QColor(colours.window)};
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::Dark, colours.separator);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::PlaceholderText, colours.tones.at(static_cast<std::size_t>(Tone::Faint)));
    palette.setColor(QPalette::Link, colours.tones.at(static_cast<std::size_t>(Tone::Note)));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.tones.front());
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    return palette;
}

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(QString name, std::function<QColor()> colour) : m_name(std::move(name)), m_colour(std::move(colour)) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_name, m_colour); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(size.width(), size.height());
        const QColor colour =
            mode == QIcon::Disabled ? QApplication::palette().color(QPalette::Disabled, QPalette::Text) : m_colour();
        const QString key = m_name + colour.name() + QString::number(side);
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap::fromImage(glyphImage(m_name, colour, side));
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
    std::function<QColor()> m_colour;
};

QIcon overlayIcon(const QString& name, Overlay overlay)
{
    return glyph(name, styleOf(overlay).colour);
}

/// The rules for PlainLabel's tones.
QString toneRules()
{
    QString rules;
    for (int tone = 0; tone < std::ssize(dark.tones); ++tone)
        rules += QString("QLabel[tone='%1'] { color: %2; }").arg(tone).arg(toneColour(static_cast<Tone>(tone)).name());
    return rules;
}

} // namespace

void applyTheme(Appearance appearance)
{
    qApp->setStyleSheet({}); // A sheet keeps the colours that it first found.
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(appearance == Appearance::Light ? light : dark));
    QApplication::setFont(interfaceFont());
    QApplication::setWindowIcon(QPixmap::fromImage(glyphImage("app", {}, 128)));
    if (QFile sheet(":/window.qss"); sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(sheet.readAll() + toneRules());
}

QColor toneColour(Tone tone)
{
    return (isLight() ? light : dark).tones.at(static_cast<std::size_t>(tone));
}

QColor legible(const QColor& colour)
{
    return isLight() ? QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), std::min(colour.lightnessF(), 0.36F))
                     : colour;
}

QIcon glyph(const QString& name, Tone tone)
{
    return QIcon(new GlyphEngine(name, [tone] { return toneColour(tone); }));
}

QIcon glyph(const QString& name, const QColor& viewportColour)
{
    return QIcon(new GlyphEngine(name, [viewportColour] { return legible(viewportColour); }));
}

QIcon swatch(const QColor& colour)
{
    return QIcon(new GlyphEngine("swatch", [colour] { return colour; }));
}

Tone toneOf(Severity severity)
{
    constexpr std::array tones{Tone::Note, Tone::Warning, Tone::Bad};
    return tones.at(std::to_underlying(severity));
}

QIcon severityIcon(Severity severity)
{
    return glyph(toQt(severityName(severity)), toneOf(severity));
}

QIcon kindIcon(Kind kind)
{
    if (const auto overlay = iconOverlayOf(kind))
        return overlayIcon(styleOf(*overlay).id, *overlay);
    switch (kind) {
    case Kind::Shape: return overlayIcon("box", Overlay::Static);
    case Kind::Field: return overlayIcon("sensors", Overlay::Sensors);
    case Kind::Body: return overlayIcon("dynamic", Overlay::Dynamic);
    case Kind::Mesh: return glyph("mesh");
    case Kind::Group: return glyph("group");
    default: return glyph("ignored", Tone::Faint);
    }
}

QIcon objectIcon(const Prefab& prefab, const Object& object)
{
    const Overlay role = object.body ? overlayOf(prefab.bodies[*object.body].role) : Overlay::Inactive;
    if (object.kind == Kind::Field)
        return overlayIcon(role == Overlay::Barriers ? "barriers" : "sensors", role);
    if (object.kind == Kind::Mesh || object.kind == Kind::Body)
        return role == Overlay::Dynamic ? overlayIcon("mesh", role) : glyph("mesh");
    if (object.hasShapes() && !iconOverlayOf(object.kind)) {
        const Shape& shape = prefab.shapes[object.shapes.front()];
        return overlayIcon(toQt(solidName(shape.solid)), overlayOf(prefab, shape));
    }
    return kindIcon(object.kind);
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace pfb::gui
