// The kernel's shared library. Reloading it resets its static variables, and is done only when one has changed.
#ifndef HLSCOSIM_KERNEL_LIBRARY_H
#define HLSCOSIM_KERNEL_LIBRARY_H

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

#include "hlscosim_host.h"

class KernelLibrary {
 public:
  void set_path(const char* path) { path_ = strdup(path); }

  // Brings the library to the state that loading it gives. Returns null, or why it cannot.
  const char* make_fresh() {
    if (handle_ && !has_thread_locals_ && memcmp(data_, snapshot_, data_size_) == 0) return nullptr;
    if (handle_) {
      dlclose(handle_);
      if (dlopen(path_, RTLD_NOW | RTLD_NOLOAD)) return "its static variables cannot be reset: it will not unload";
    }
    handle_ = dlopen(path_, RTLD_NOW | RTLD_LOCAL);
    if (!handle_) return dlerror();
    call_ = reinterpret_cast<void (*)(const hlscosim_host*)>(dlsym(handle_, "hlscosim_call"));
    if (!call_) return dlerror();
    dl_iterate_phdr(&KernelLibrary::find_data, this);
    snapshot_ = static_cast<char*>(realloc(snapshot_, data_size_));
    if (!snapshot_) return "there is no memory for a copy of its static variables";
    memcpy(snapshot_, data_, data_size_);
    return nullptr;
  }

  void call(const hlscosim_host* host) const { call_(host); }

  // The addresses that it is loaded at.
  uintptr_t begin() const { return begin_; }
  uintptr_t end() const { return reinterpret_cast<uintptr_t>(data_); }

 private:
  // The last writable segment holds .data and .bss; any before it is read-only once loaded.
  static int find_data(dl_phdr_info* object, size_t, void* self_pointer) {
    KernelLibrary* self = static_cast<KernelLibrary*>(self_pointer);
    if (strcmp(object->dlpi_name, self->path_) != 0) return 0;
    self->begin_ = object->dlpi_addr;
    for (int i = 0; i < object->dlpi_phnum; ++i) {
      const ElfW(Phdr)& segment = object->dlpi_phdr[i];
      if (segment.p_type == PT_TLS) self->has_thread_locals_ = true;
      if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W)) {
        self->data_ = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
        self->data_size_ = segment.p_memsz;
      }
    }
    return 1;
  }

  const char* path_ = nullptr;
  void* handle_ = nullptr;
  void (*call_)(const hlscosim_host*) = nullptr;
  uintptr_t begin_ = 0;
  const char* data_ = nullptr;
  size_t data_size_ = 0;
  char* snapshot_ = nullptr;
  bool has_thread_locals_ = false;
};

#endif
