#include "commands/life/trace.hpp"

#include "commands/usage.hpp"
#include "core/text.hpp"

namespace damier::cli {
namespace {

bool names_a_plot(const std::filesystem::path& path) {
    const std::string extension = to_lower(path.extension().native());
    if (extension == ".svg" || extension == ".csv") return extension == ".svg";
    throw UsageError(
        tr("--trace: {} does not end in .csv or .svg", quote(path.filename().native())));
}

} // namespace

Trace::Trace(const std::string& path) : is_plot_(names_a_plot(path)), file_(path) {}

BigInt Trace::usual_interval(const BigInt& generations) {
    // Powers of two are HashLife's cheapest jumps.
    return generations <= 1 << 20 ? 1 : BigInt(1) << ((generations - 1).bit_width() - 12);
}

void Trace::add(const BigInt& generation, const BigInt& population) {
    if (is_broken_ || std::exchange(last_, generation) == generation) return;
    if (is_plot_) return series_.add(generation.to_double(), population.to_double());
    rows_ += generation.to_string() + ',' + population.to_string() + '\n';
    if (rows_.size() < 1 << 16) return;
    is_broken_ = true;
    file_.write(std::exchange(rows_, {}));
    is_broken_ = false;
}

void Trace::commit(const std::string& name) {
    if (is_broken_) return;
    file_.write(is_plot_ ? plot_svg(series_, name.empty() ? "Population" : name) : rows_);
    file_.commit();
}

} // namespace damier::cli
