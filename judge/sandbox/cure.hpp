// What a user can do about a part of the sandbox that does not work on this host.
#pragma once

#include <string>

namespace judge::sandbox {

// `reason` is the error that the tier gave.
std::string cure_for(const std::string& tier, const std::string& reason);

std::string cure_for_missing_cgroups();

}  // namespace judge::sandbox
