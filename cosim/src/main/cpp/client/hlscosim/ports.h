// Binds a testbench's own variables to a kernel's ports.
#ifndef HLSCOSIM_PORTS_H
#define HLSCOSIM_PORTS_H

#include <algorithm>
#include <functional>
#include <vector>

#include "types.h"

namespace hlscosim {

// Variables are bound by reference, so bind them once and make many calls. A constant or a temporary is an input only.
// One thread at a time may use a Ports.
class Ports {
 public:
  // An argument, a result or both. The value that the top function returns is named "return".
  template <class T>
  Ports& scalar(const char* name, T& value) {
    return memory(name, &value, 1);
  }

  template <class T, class = std::enable_if_t<!std::is_reference<T>::value>>
  Ports& scalar(const char* name, T&& value) {
    add<const T>(name).read = [value](Slot& slot) { slot.pack(&value, 1); };
    return *this;
  }

  template <class T>
  Ports& memory(const char* name, T* data, size_t words) {
    Slot& slot = add<T>(name);
    slot.read = [=](Slot& self) { self.pack(data, words); };
    slot.write = [=](Slot& self) { self.unpack(data, words); };
    return *this;
  }

  template <class T, size_t N>
  Ports& memory(const char* name, T (&array)[N]) {
    using Element = std::remove_all_extents_t<T>;
    return memory(name, reinterpret_cast<Element*>(array), sizeof array / sizeof(Element));
  }

  // A vector takes the size of each case that is drawn.
  template <class T>
  Ports& memory(const char* name, std::vector<T>& words) {
    Slot& slot = add<T>(name, true);
    slot.read = [&words](Slot& self) { self.pack(words.data(), words.size()); };
    slot.write = [&words](Slot& self) {
      words.resize(self.port.words);
      self.unpack(words.data(), words.size());
    };
    return *this;
  }

  // An hls::stream. Looking at it leaves its contents as they were.
  template <class Stream>
  Ports& stream(const char* name, Stream& stream) {
    using T = decltype(stream.read());
    Slot& slot = add<T>(name, true);
    slot.read = [&stream](Slot& self) {
      self.clear(stream.size());
      for (size_t i = 0; i < self.port.words; ++i) {
        const T word = stream.read();
        Word<T>::store(word, self.at<T>(i));
        stream.write(word);
      }
    };
    slot.write = [&stream](Slot& self) {
      while (!stream.empty()) stream.read();
      for (size_t i = 0; i < self.port.words; ++i) {
        T word;
        Word<T>::load(word, self.at<T>(i));
        stream.write(word);
      }
    };
    return *this;
  }

  // Hands the variables to `call` as C ports, and if `writes`, takes back what it leaves in them.
  template <class Call>
  hlscosim_status exchange(bool writes, Call call) {
    ports_.clear();
    for (Slot& slot : slots_) {
      slot.read(slot);
      slot.port.name = slot.named ? slot.name.c_str() : nullptr;
      slot.port.context = &slot;
      ports_.push_back(slot.port);
    }
    const hlscosim_status status = call(ports_.data(), ports_.size());
    for (size_t i = 0; i < slots_.size() && writes && status == HLSCOSIM_OK; ++i) {
      slots_[i].port = ports_[i];
      if (!ports_[i].constant) slots_[i].write(slots_[i]);
    }
    return status;
  }

 private:
  struct Slot {
    std::string name;
    bool named;
    hlscosim_port port;
    std::vector<unsigned char> bytes;
    std::function<void(Slot&)> read, write;

    template <class T>
    unsigned char* at(size_t word) {
      return bytes.data() + word * bytes_of_word(Word<T>::bits);
    }

    void clear(size_t words) {
      bytes.assign(words * hlscosim_word_bytes(port.bits), 0);
      port.data = bytes.data();
      port.words = port.capacity = words;
    }

    template <class T>
    void pack(const T* data, size_t words) {
      port.data = const_cast<T*>(data);
      port.words = port.capacity = words;
      // What is wrong with it is reported when it is sent.
      if (!data || words > (size_t(1) << 30) / bytes_of_word(Word<T>::bits)) return;
      clear(words);
      for (size_t i = 0; i < words; ++i) Word<T>::store(data[i], at<T>(i));
    }

    // Words past those of a drawn case become zero.
    template <class T>
    void unpack(T* data, size_t words) {
      std::fill(at<T>(port.words), at<T>(words), 0);
      for (size_t i = 0; i < words; ++i) Word<T>::load(data[i], at<T>(i));
    }

    template <class T>
    void unpack(const T*, size_t) {}
  };

  static void grow(hlscosim_port* port, size_t words) {
    Slot& slot = *static_cast<Slot*>(port->context);
    slot.clear(words);
    port->data = slot.port.data;
    port->capacity = words;
  }

  template <class T>
  Slot& add(const char* name, bool grows = false) {
    using Plain = std::remove_const_t<T>;
    hlscosim_port port = hlscosim_scalar(nullptr, detail::Type<Plain>::encoding, Word<Plain>::bits, nullptr);
    port.constant = std::is_const<T>::value;
    port.grow = grows ? grow : nullptr;
    slots_.push_back(Slot{name ? name : "", name != nullptr, port, {}, {}, {}});
    return slots_.back();
  }

  std::vector<Slot> slots_;
  std::vector<hlscosim_port> ports_;
};

}  // namespace hlscosim

#endif
