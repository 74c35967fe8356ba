#pragma once

#include "core/colour.hpp"
#include "play/life/browser.hpp"

#include <QAbstractListModel>
#include <QCache>
#include <QPixmap>
#include <QSet>
#include <QThreadPool>

namespace damier::window {

/// A browser's entries as a list. A thumbnail is drawn on another thread, once its row is seen.
class PatternModel final : public QAbstractListModel {
public:
    static constexpr QSize thumbnail_size{56, 40};

    PatternModel(const play::PatternBrowser& browser, double density);
    ~PatternModel() override;

    void change_entries(const std::function<void()>& change);
    void set_theme(Theme theme);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Preview {
        QPixmap picture;
        QString about;
    };

    void request_preview(const std::string& source) const;
    void forget_requests();

    const play::PatternBrowser& browser_;
    double density_;
    Theme theme_ = Theme::light;
    QPixmap blank_;
    mutable QCache<QByteArray, Preview> previews_{2000};
    mutable QSet<QByteArray> requested_;
    mutable int requests_ = 0;
    mutable QThreadPool reader_;
};

} // namespace damier::window
