#pragma once

#include "life/engines/engine.hpp"

namespace damier::life {

/// The GPU engine for tori and dead borders; layout.hpp explains it. Throws as open_gpu() does.
std::unique_ptr<Engine> make_cuda_engine(const Setup& setup, const Pattern& cells);
std::string cuda_objection(const World& world);

} // namespace damier::life
