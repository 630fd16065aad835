// The C interface as requests to Java. Request.java and Reply.java give the layouts.
#ifndef HLSCOSIM_CALLS_H
#define HLSCOSIM_CALLS_H

#include "jvm.h"

typedef enum {
  HLSCOSIM_DO_OPEN,
  HLSCOSIM_DO_RUN,
  HLSCOSIM_DO_EXPECT,
  HLSCOSIM_DO_CHECK,
  HLSCOSIM_DO_DRAW,
  HLSCOSIM_DO_RECORD,
  HLSCOSIM_DO_CLOSE,
  HLSCOSIM_DO_CAST,
  HLSCOSIM_DO_FINISH_RECORDINGS
} hlscosim_operation;

typedef struct {
  hlscosim_operation operation;
  hlscosim_golden golden;
  uint64_t seed;
  uint64_t number;  // in and out
  const char* name;
  const char* settings;
  hlscosim_port* ports;
  size_t count;
} hlscosim_request;

// Counts bytes, and also copies them if it has somewhere to.
typedef struct {
  unsigned char* bytes;
  size_t size;
} hlscosim_writer;

static inline void hlscosim_put(hlscosim_writer* out, const void* data, size_t size) {
  if (out->bytes && size) memcpy(out->bytes + out->size, data, size);
  out->size += size;
}

static inline void hlscosim_put_number(hlscosim_writer* out, uint64_t number) { hlscosim_put(out, &number, 8); }

static inline void hlscosim_put_text(hlscosim_writer* out, const char* text) {
  const size_t length = text ? strlen(text) : 0;
  hlscosim_put_number(out, length);
  hlscosim_put(out, text, length);
}

static inline uint64_t hlscosim_take_number(const unsigned char** in) {
  uint64_t number;
  memcpy(&number, *in, 8);
  *in += 8;
  return number;
}

static inline void hlscosim_put_request(hlscosim_writer* out, const hlscosim_request* request) {
  const uint64_t head[] = {(uint64_t)request->operation, request->golden, request->seed, request->number};
  hlscosim_put(out, head, sizeof head);
  hlscosim_put_text(out, request->name);
  hlscosim_put_text(out, request->settings);
  hlscosim_put_number(out, request->count);
  for (size_t i = 0; i < request->count; ++i) {
    const hlscosim_port* port = &request->ports[i];
    const size_t words = request->operation == HLSCOSIM_DO_DRAW && !port->constant ? 0 : port->words;
    hlscosim_put_number(out, words);
    hlscosim_put_number(out, words * hlscosim_word_bytes(port->bits));
    hlscosim_put(out, port->data, words * hlscosim_word_bytes(port->bits));
  }
  for (size_t i = 0; i < request->count; ++i) {
    const hlscosim_port* port = &request->ports[i];
    const uint64_t form[] = {(uint64_t)port->encoding, (uint64_t)port->bits, (uint64_t)(port->constant != 0)};
    hlscosim_put(out, form, sizeof form);
    hlscosim_put_text(out, port->name);
  }
}

static inline hlscosim_status hlscosim_validate(const hlscosim_port* port) {
  if (!port->name) return hlscosim_complain("a port's name is a null pointer");
  if (port->bits < 1 || port->bits > 32768) {
    return hlscosim_complain("%s: a word of %d bits; it must have 1 to 32768", port->name, port->bits);
  }
  if (!port->data && (port->words || port->capacity)) {
    return hlscosim_complain("%s is a null pointer; give the address of its words", port->name);
  }
  if (port->words > ((size_t)1 << 30) / hlscosim_word_bytes(port->bits)) {
    return hlscosim_complain("%s: %zu words of %d bits are past the limit of 1 GiB", port->name, port->words,
                             port->bits);
  }
  return HLSCOSIM_OK;
}

// Goes through the ports of a reply: first to see that all fit, and then to copy them.
static inline hlscosim_status hlscosim_take_ports(const unsigned char* in, hlscosim_port* ports, int copy) {
  for (uint64_t left = hlscosim_take_number(&in); left > 0; --left) {
    hlscosim_port* port = &ports[hlscosim_take_number(&in)];
    const size_t words = hlscosim_take_number(&in), size = words * hlscosim_word_bytes(port->bits);
    if (words > port->capacity && port->grow) port->grow(port, words);
    if (words > port->capacity) {
      return hlscosim_complain("%s has room for %zu words, but this call needs %zu; make the buffer larger", port->name,
                               port->capacity, words);
    }
    if (copy && size) memcpy(port->data, in, size);
    if (copy) port->words = words;
    in += size;
  }
  return HLSCOSIM_OK;
}

static inline hlscosim_status hlscosim_take_reply(const unsigned char* in, hlscosim_request* request) {
  const hlscosim_status status = (hlscosim_status)hlscosim_take_number(&in);
  request->number = hlscosim_take_number(&in);
  // What a golden prints goes through the testbench's own buffer, so that it keeps its place.
  const size_t printed = hlscosim_take_number(&in);
  if (printed) fwrite(in, 1, printed, stdout);
  in += printed;
  const size_t message = hlscosim_take_number(&in);
  hlscosim_last_message = (const char*)in;
  in += message;
  if (status != HLSCOSIM_OK) return status;
  return hlscosim_take_ports(in, request->ports, 0) ? HLSCOSIM_BAD_INPUT : hlscosim_take_ports(in, request->ports, 1);
}

static inline hlscosim_status hlscosim_send(hlscosim_request* request) {
  if (request->count && !request->ports) return hlscosim_complain("the array of ports is a null pointer");
  for (size_t i = 0; i < request->count; ++i) {
    if (hlscosim_validate(&request->ports[i])) return HLSCOSIM_BAD_INPUT;
  }
  hlscosim_writer out = {NULL, 0};
  hlscosim_put_request(&out, request);
  if (out.size > INT32_MAX) return hlscosim_complain("the ports of one call are past the limit of 2 GiB");
  out.bytes = (unsigned char*)malloc(out.size);
  if (!out.bytes) return hlscosim_complain("out of memory for a call of %zu bytes", out.size);
  out.size = 0;
  hlscosim_put_request(&out, request);
  const unsigned char* reply = hlscosim_ask_java(out.bytes, out.size);
  free(out.bytes);
  return reply ? hlscosim_take_reply(reply, request) : HLSCOSIM_BAD_INPUT;
}

static inline hlscosim_status hlscosim_send_ports(hlscosim_operation operation, hlscosim_golden golden,
                                                  hlscosim_port* ports, size_t count) {
  hlscosim_request request = {operation, golden, 0, 0, NULL, NULL, ports, count};
  return hlscosim_send(&request);
}

static inline hlscosim_status hlscosim_open(const char* kernel, const char* config, hlscosim_golden* golden) {
  if (!golden) return hlscosim_complain("the place for the open golden is a null pointer");
  *golden = 0;
  if (!kernel) return hlscosim_complain("the kernel's name is a null pointer; give a name, a .java file or a jar");
  hlscosim_request request = {HLSCOSIM_DO_OPEN, 0, 0, 0, kernel, config, NULL, 0};
  const hlscosim_status status = hlscosim_send(&request);
  if (status == HLSCOSIM_OK) *golden = request.number;
  return status;
}

static inline hlscosim_status hlscosim_run(hlscosim_golden golden, hlscosim_port* ports, size_t count) {
  return hlscosim_send_ports(HLSCOSIM_DO_RUN, golden, ports, count);
}

static inline hlscosim_status hlscosim_expect(hlscosim_golden golden, hlscosim_port* ports, size_t count) {
  return hlscosim_send_ports(HLSCOSIM_DO_EXPECT, golden, ports, count);
}

static inline hlscosim_status hlscosim_check(hlscosim_golden golden, hlscosim_port* ports, size_t count) {
  return hlscosim_send_ports(HLSCOSIM_DO_CHECK, golden, ports, count);
}

static inline hlscosim_status hlscosim_draw(hlscosim_golden golden, uint64_t seed, const char* bounds, uint64_t* next,
                                            hlscosim_port* ports, size_t count) {
  if (!next) return hlscosim_complain("the position to draw from is a null pointer");
  hlscosim_request request = {HLSCOSIM_DO_DRAW, golden, seed, *next, NULL, bounds, ports, count};
  const hlscosim_status status = hlscosim_send(&request);
  if (status == HLSCOSIM_OK) *next = request.number;
  return status;
}

static inline void hlscosim_finish_recordings(void) {
  if (!hlscosim_jvm.forked && hlscosim_send_ports(HLSCOSIM_DO_FINISH_RECORDINGS, 0, NULL, 0)) {
    fprintf(stderr, "hlscosim: %s\n", hlscosim_message());
  }
}

static inline hlscosim_status hlscosim_record(hlscosim_golden golden, const char* path) {
  if (!path) return hlscosim_complain("the path to record to is a null pointer");
  hlscosim_request request = {HLSCOSIM_DO_RECORD, golden, 0, 0, path, NULL, NULL, 0};
  const hlscosim_status status = hlscosim_send(&request);
  if (status == HLSCOSIM_OK) atexit(hlscosim_finish_recordings);
  return status;
}

static inline hlscosim_status hlscosim_close(hlscosim_golden golden) {
  return golden && !hlscosim_jvm.forked ? hlscosim_send_ports(HLSCOSIM_DO_CLOSE, golden, NULL, 0) : HLSCOSIM_OK;
}

static inline hlscosim_status hlscosim_cast(const hlscosim_port* from, const hlscosim_port* to) {
  if (!from || !to) return hlscosim_complain("a side of the cast is a null pointer");
  hlscosim_port ports[] = {*from, *to};
  return hlscosim_send_ports(HLSCOSIM_DO_CAST, 0, ports, 2);
}

#endif
