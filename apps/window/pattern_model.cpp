#include "window/pattern_model.hpp"

#include "play/life/thumbnail.hpp"
#include "play/wording.hpp"
#include "window/look.hpp"

namespace damier::window {
namespace {

/// The tooltip is HTML, since Qt would otherwise guess whether it is.
QString tooltip_for(const Description& description) {
    constexpr std::size_t most_lines = 6;
    QStringList lines{to_qt(description.name), to_qt(description.author)};
    for (const std::string& comment :
         std::span(description.comments).first(std::min(most_lines, description.comments.size())))
        lines << to_qt(comment).left(200);
    lines.removeAll(QString());
    return lines.isEmpty() ? QString()
                           : "<p>" + lines.join('\n').toHtmlEscaped().replace('\n', "<br>");
}

} // namespace

PatternModel::PatternModel(const play::PatternBrowser& browser, double density)
    : browser_(browser), density_(density), blank_(thumbnail_size) {
    blank_.fill(Qt::transparent);
    reader_.setMaxThreadCount(1);
}

PatternModel::~PatternModel() {
    reader_.clear();
    reader_.waitForDone();
}

void PatternModel::forget_requests() {
    reader_.clear();
    requested_.clear();
}

void PatternModel::change_entries(const std::function<void()>& change) {
    beginResetModel();
    forget_requests();
    change();
    endResetModel();
}

void PatternModel::set_theme(Theme theme) {
    if (std::exchange(theme_, theme) == theme) return;
    forget_requests();
    previews_.clear();
    Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {Qt::DecorationRole});
}

int PatternModel::rowCount(const QModelIndex&) const {
    return static_cast<int>(browser_.entries().size());
}

QVariant PatternModel::data(const QModelIndex& index, int role) const {
    const auto& [source, name, place] = browser_.entries().at(to_size(index.row()));
    if (role == Qt::DisplayRole) return to_qt(place.empty() ? name : name + '\n' + place);
    if (role != Qt::DecorationRole && role != Qt::ToolTipRole) return {};
    const Preview* preview = previews_[QByteArray::fromStdString(source)];
    if (preview == nullptr) request_preview(source);
    if (role == Qt::ToolTipRole) return preview != nullptr ? preview->about : QString();
    return untinted_icon(preview != nullptr && !preview->picture.isNull() ? preview->picture
                                                                          : blank_);
}

void PatternModel::request_preview(const std::string& source) const {
    const QByteArray key = QByteArray::fromStdString(source);
    if (requested_.contains(key)) return;
    requested_.insert(key);
    auto* model = const_cast<PatternModel*>(this);
    const auto draw = [model, key, source, theme = theme_,
                       is_built_in = browser_.folder().empty()] {
        QImage image;
        QString about;
        if (const auto pattern = model->browser_.glance_at(source)) {
            image = to_qt(*pattern, thumbnail_size, model->density_, theme);
            about = tooltip_for(is_built_in ? play::translated(pattern->description)
                                            : pattern->description);
        }
        QMetaObject::invokeMethod(model, [=] {
            if (theme != model->theme_) return;
            model->requested_.remove(key);
            model->previews_.insert(key, new Preview{QPixmap::fromImage(image), about});
            if (const auto row = model->browser_.index_of(source)) {
                const QModelIndex changed = model->index(static_cast<int>(*row));
                Q_EMIT model->dataChanged(changed, changed, {Qt::DecorationRole});
            }
        });
    };
    // The latest request is served first, since the rows that were scrolled past are no longer
    // seen.
    reader_.start(draw, ++requests_);
}

} // namespace damier::window
