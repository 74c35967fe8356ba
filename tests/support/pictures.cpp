#include "support/pictures.hpp"

#include <damier/error.hpp>

#include <gif_lib.h>
#include <png.h>
#include <tinyxml2.h>

#include <cstring>
#include <span>
#include <sstream>

namespace damier::test {
namespace {

const tinyxml2::XMLElement& parse_xml(tinyxml2::XMLDocument& document, const std::string& text) {
    if (document.Parse(text.c_str()) != tinyxml2::XML_SUCCESS) throw Error(document.ErrorStr());
    return *document.RootElement();
}

Rgb fill_of(const tinyxml2::XMLElement& element) {
    return rgb(static_cast<std::uint32_t>(std::stoul(element.Attribute("fill") + 1, nullptr, 16)));
}

} // namespace

Image decode_png(const std::string& bytes) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
        throw Error(png.message);
    png.format = PNG_FORMAT_RGB;
    Image image{static_cast<int>(png.width), static_cast<int>(png.height),
                std::vector<Rgb>(png.width * png.height)};
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) == 0)
        throw Error(png.message);
    return image;
}

Animation decode_gif(const std::string& bytes) {
    std::istringstream input(bytes);
    const auto read = [](GifFileType* gif, GifByteType* data, int size) {
        return static_cast<int>(static_cast<std::istream*>(gif->UserData)
                                    ->readsome(reinterpret_cast<char*>(data), size));
    };
    GifFileType* gif = DGifOpen(static_cast<std::istream*>(&input), read, nullptr);
    if (gif == nullptr || DGifSlurp(gif) != GIF_OK) throw Error("the GIF is damaged");
    Animation animation;
    for (const SavedImage& saved :
         std::span(gif->SavedImages, static_cast<std::size_t>(gif->ImageCount))) {
        Image frame{gif->SWidth, gif->SHeight,
                    std::vector<Rgb>(static_cast<std::size_t>(gif->SWidth * gif->SHeight))};
        if (!animation.frames.empty()) frame = animation.frames.back();
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, static_cast<int>(animation.frames.size()), &control);
        const GifImageDesc& box = saved.ImageDesc;
        for (int i = 0; i < box.Width * box.Height; ++i) {
            if (saved.RasterBits[i] == control.TransparentColor) continue;
            const auto [red, green, blue] = gif->SColorMap->Colors[saved.RasterBits[i]];
            const int at = ((box.Top + (i / box.Width)) * frame.width) + box.Left + (i % box.Width);
            frame.pixels.at(static_cast<std::size_t>(at)) = {red, green, blue};
        }
        animation.frames.push_back(std::move(frame));
        const ExtensionBlock& first = saved.ExtensionBlocks[0];
        animation.loops |=
            first.ByteCount == 11 && std::memcmp(first.Bytes, "NETSCAPE2.0", 11) == 0;
    }
    DGifCloseFile(gif, nullptr);
    return animation;
}

Image decode_svg(const std::string& text) {
    tinyxml2::XMLDocument document;
    const auto& background = *parse_xml(document, text).FirstChildElement("rect");
    Image image{background.IntAttribute("width"), background.IntAttribute("height"), {}};
    const auto width = static_cast<std::size_t>(image.width);
    image.pixels.assign(width * static_cast<std::size_t>(image.height), fill_of(background));
    for (const auto* path = background.NextSiblingElement("path");
         path != nullptr && path->Attribute("stroke") == nullptr;
         path = path->NextSiblingElement("path")) {
        std::istringstream commands(path->Attribute("d"));
        char letter = 0;
        for (std::size_t x = 0, y = 0, run = 0; commands >> letter >> x >> y >> letter >> run;) {
            while (run-- > 0) image.pixels.at((y * width) + x + run) = fill_of(*path);
            commands.ignore(100, 'z');
        }
    }
    return image;
}

std::string svg_title(const std::string& text) {
    tinyxml2::XMLDocument document;
    return parse_xml(document, text).FirstChildElement("title")->GetText();
}

} // namespace damier::test
