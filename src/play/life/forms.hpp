#pragma once

#include "play/form.hpp"
#include "play/life/fill.hpp"
#include "play/life/recovery.hpp"

// Every question that Life asks. A function that takes an answer may throw Error to refuse it.

namespace damier::play {

using Deed = std::function<void()>;
using TakesText = std::function<void(const std::string&)>;

Form discard_form(const Deed& save, const Deed& discard);
/// It lists the orphans, and can recover all of them or one, or delete all.
Form recovery_form(const std::vector<Orphan>& orphans, Storage& storage,
                   const std::function<void(const Orphan&)>& recover);
Form replace_form(const std::string& path, const Deed& replace);
Form loss_form(const std::string& reason, const Deed& go_on);

/// It starts in the folder of `near`. Given `open_text`, it also takes a pasted pattern.
Form open_form(const std::string& near, const TakesText& open_file, const TakesText& open_text);
Form save_form(const std::string& offered, const std::string& stem, const TakesText& save);
Form picture_form(const std::string& stem, bool offers_animation, const TakesText& draw);

Form generation_form(const TakesText& go_to);
Form rule_form(const std::string& present, const TakesText& set_rule);
Form fill_form(const Fill& offered, const std::function<void(const Fill&)>& fill);

} // namespace damier::play
