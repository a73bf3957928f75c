#include "viewer/render/Textures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>

#include <mutex>

namespace pfb {

using namespace Qt3DRender;

namespace {

constexpr QSize largestTexture(2048, 2048);
constexpr int mostDecodedMegabytes = 512; // Room for 8,192 pixels a side, at 16 bits a channel.

class ImageGenerator final : public QTextureImageDataGenerator {
public:
    explicit ImageGenerator(QImage image) : m_image(std::move(image)) {}

    QTextureImageDataPtr operator()() override
    {
        auto data = QTextureImageDataPtr::create();
        data->setImage(m_image);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }

    QT3D_FUNCTOR(ImageGenerator)

private:
    QImage m_image;
};

class TextureImage final : public QAbstractTextureImage {
public:
    explicit TextureImage(QImage image) : m_generator(new ImageGenerator(std::move(image))) {}

private:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return m_generator; }

    QTextureImageDataGeneratorPtr m_generator;
};

QImage decodeImage(const Texture& texture)
{
    QByteArray bytes = QByteArray::fromRawData(texture.bytes.data(), static_cast<qsizetype>(texture.bytes.size()));
    QBuffer buffer(&bytes);
    // TGA has no signature, so the ending must name it; for the others a wrong ending does no harm.
    QImageReader reader(&buffer, QByteArray::fromStdString(texture.name).split('.').last().toLower());
    if (const QSize size = reader.size(); size.boundedTo(largestTexture) != size)
        reader.setScaledSize(size.boundedTo(largestTexture));
    QImage image = reader.read();
    if (image.isNull()) {
        image = QImage(1, 1, QImage::Format_RGBA8888);
        image.fill(Qt::lightGray);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

QImage decodeTexture(const Texture& texture, bool keepsAlpha)
{
    static std::once_flag once;
    std::call_once(once, [] { QImageReader::setAllocationLimit(mostDecodedMegabytes); });
    QImage image = decodeImage(texture);
    if (texture.overlay) {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(texture.overlayShare);
        painter.drawImage(image.rect(), decodeImage(*texture.overlay));
    }
    return std::move(image).convertToFormat(keepsAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
}

Mipmaps mipmapsOf(const QImage& image)
{
    Mipmaps levels{image.mirrored()};
    while (levels.back().size() != QSize(1, 1)) {
        const QSize half = QSize(levels.back().width() / 2, levels.back().height() / 2).expandedTo({1, 1});
        levels.push_back(levels.back().scaled(half, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    for (QImage& level : levels) {
        level.convertTo(QImage::Format_RGBA8888_Premultiplied);
        level.reinterpretAsFormat(QImage::Format_RGBA8888); // Keeps Qt3D from undoing the premultiplication.
    }
    return levels;
}

QAbstractTexture* makeTexture(const Mipmaps& mipmaps, const Sampler& sampler, Qt3DCore::QNode* parent)
{
    auto* texture = new QTexture2D(parent);
    texture->setFormat(QAbstractTexture::RGBA8_UNorm);
    texture->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    texture->setMagnificationFilter(sampler.isNearest ? QAbstractTexture::Nearest : QAbstractTexture::Linear);
    constexpr std::array wraps{QTextureWrapMode::Repeat, QTextureWrapMode::ClampToEdge,
                               QTextureWrapMode::MirroredRepeat};
    texture->wrapMode()->setX(wraps.at(std::to_underlying(sampler.across)));
    texture->wrapMode()->setY(wraps.at(std::to_underlying(sampler.down)));
    for (int level = 0; level < std::ssize(mipmaps); ++level) {
        auto* image = new TextureImage(mipmaps[level]);
        image->setMipLevel(level);
        texture->addTextureImage(image);
    }
    return texture;
}

} // namespace pfb
