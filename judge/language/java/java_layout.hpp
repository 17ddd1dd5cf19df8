#pragma once

#include "language/described/layout.hpp"

namespace judge::language {

// Puts each file where javac expects it, by its package and public class and whatever its name.
// {sources} are the files that the main one needs, and {class} is the class to start.
Layout lay_out_java(const Recipe& recipe, const BuildInput& input);

}  // namespace judge::language
