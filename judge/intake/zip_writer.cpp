#include "intake/zip_writer.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "base/error.hpp"
#include "intake/utf8_locale.hpp"

namespace judge::intake {

struct ZipWriter::State {
  Utf8Locale locale;
  std::unique_ptr<archive, decltype(&archive_write_free)> zip{archive_write_new(),
                                                              &archive_write_free};

  void check(la_ssize_t status) const {
    if (status < 0) {
      const char* reason = archive_error_string(zip.get());
      throw JudgeError(std::string("cannot write a zip: ") +
                       (reason != nullptr ? reason : "no reason given"));
    }
  }
};

ZipWriter::ZipWriter(int fd) : state_(std::make_unique<State>()) {
  archive* zip = state_->zip.get();
  state_->check(archive_write_set_format_zip(zip));
  state_->check(archive_write_set_options(zip, "zip:compression-level=3"));
  state_->check(archive_write_set_bytes_in_last_block(zip, 1));
  state_->check(archive_write_open_fd(zip, fd));
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const std::string& path, std::string_view content, int mode) {
  constexpr time_t start_of_2000 = 946'684'800;
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(),
                                                                             &archive_entry_free);
  archive_entry_set_pathname(header.get(), path.c_str());
  archive_entry_set_mode(header.get(), AE_IFREG | static_cast<mode_t>(mode));
  archive_entry_set_size(header.get(), std::ssize(content));
  archive_entry_set_mtime(header.get(), start_of_2000, 0);
  state_->check(archive_write_header(state_->zip.get(), header.get()));
  state_->check(archive_write_data(state_->zip.get(), content.data(), content.size()));
}

void ZipWriter::finish() {
  state_->check(archive_write_close(state_->zip.get()));
}

}  // namespace judge::intake
