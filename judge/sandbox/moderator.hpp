#pragma once

#include "sandbox/conversation.hpp"
#include "sandbox/worker.hpp"

namespace judge::sandbox {

struct ConversationAttempt {
  Conversation conversation;
  Doubt doubt = Doubt::none;
};

// Holds one conversation. After an exception both workers must be destroyed.
ConversationAttempt moderate(const ConversationRequest& request, Worker& for_player,
                             Worker& for_interactor);

}  // namespace judge::sandbox
