// Finds libjvm, starts it and asks it for the one function that every call goes through.
#ifndef HLSCOSIM_JVM_H
#define HLSCOSIM_JVM_H

#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "install.h"
#include "message.h"
#include "sanitizer.h"
#include "signals.h"

// Takes a request's address and size, and returns the address of the reply.
typedef int64_t (*hlscosim_entry)(int64_t request, int64_t size);

typedef struct {
  pthread_once_t once;
  hlscosim_entry entry;
  int forked;
  char failure[sizeof hlscosim_complaint];
} hlscosim_jvm_state;

__attribute__((weak)) hlscosim_jvm_state hlscosim_jvm = {PTHREAD_ONCE_INIT, NULL, 0, ""};

__attribute__((weak)) __thread jmp_buf* hlscosim_if_start_fails;
__attribute__((weak)) __thread int hlscosim_stack_is_enough;

#ifndef _GNU_SOURCE
int pthread_getattr_np(pthread_t thread, pthread_attr_t* attributes);
#endif

// The little of JNI that a start needs, so that no JDK header is. Its specification fixes these layouts and slots.
typedef void (*const* hlscosim_jni)(void);
typedef struct {
  const char* text;
  void* extra;
} hlscosim_jni_option;
typedef struct {
  int32_t version, count;
  hlscosim_jni_option* options;
  uint8_t ignore_unrecognized;
} hlscosim_jni_arguments;
enum {
  HLSCOSIM_JNI_VERSION = 0x10008,
  HLSCOSIM_JNI_DETACH_CURRENT_THREAD = 5,
  HLSCOSIM_JNI_FIND_CLASS = 6,
  HLSCOSIM_JNI_EXCEPTION_DESCRIBE = 16,
  HLSCOSIM_JNI_GET_STATIC_METHOD_ID = 113,
  HLSCOSIM_JNI_CALL_STATIC_LONG_METHOD = 132,
  HLSCOSIM_MAX_JVM_OPTIONS = 64
};

static inline void* hlscosim_load_jvm_in(const char* home) {
  char path[4096];
  snprintf(path, sizeof path, "%s/lib/server/libjvm.so", home);
  return dlopen(path, RTLD_NOW | RTLD_GLOBAL);
}

// JAVA_HOME comes last, because Vitis points it at a Java of its own.
static inline void* hlscosim_load_jvm(void) {
  const char* chosen = getenv("HLSCOSIM_JAVA_HOME");
  if (chosen && !*chosen) chosen = NULL;
  void* library = hlscosim_load_jvm_in(chosen ? chosen : HLSCOSIM_INSTALLED_JAVA);
  if (library) return library;
  hlscosim_complain("cannot load a JVM: %s; install a JDK, 17 or later, and set HLSCOSIM_JAVA_HOME to its folder",
                    dlerror());
  return chosen || !getenv("JAVA_HOME") ? NULL : hlscosim_load_jvm_in(getenv("JAVA_HOME"));
}

static inline int hlscosim_jars_are_there(void) {
  static const char* const jars[] = {HLSCOSIM_INSTALLED_JARS};
  for (size_t i = 0; i < sizeof jars / sizeof *jars; ++i) {
    FILE* jar = fopen(jars[i], "r");
    if (!jar) {
      hlscosim_complain("cannot read %s: hlscosim was moved or rebuilt; compile again with $(hlscosim flags)", jars[i]);
      return 0;
    }
    fclose(jar);
  }
  return 1;
}

// The JVM cuts the main thread's stack down to -Xss once that thread calls it, and allows 1 GiB at most.
static inline unsigned long hlscosim_stack_kib(void) {
  const rlim_t least = 1 << 20, most = 1 << 30;
  struct rlimit limit;
  getrlimit(RLIMIT_STACK, &limit);
  return (limit.rlim_cur > most ? most : limit.rlim_cur < least ? least : limit.rlim_cur) >> 10;
}

// A JVM that cannot start, say for want of memory, would end the process.
static inline void hlscosim_on_jvm_abort(void) {
  if (hlscosim_if_start_fails) longjmp(*hlscosim_if_start_fails, 1);
}

static inline int hlscosim_try_create(void* library, hlscosim_jni** vm, hlscosim_jni** env,
                                      hlscosim_jni_arguments* arguments) {
  int (*create)(hlscosim_jni**, hlscosim_jni**, hlscosim_jni_arguments*);
  *(void**)&create = dlsym(library, "JNI_CreateJavaVM");
  jmp_buf aborted;
  hlscosim_if_start_fails = &aborted;
  if (setjmp(aborted)) return 0;
  return create && create(vm, env, arguments) == 0;
}

static inline hlscosim_jni* hlscosim_create_jvm(void* library, hlscosim_jni** vm) {
  static const char* const installed[] = {HLSCOSIM_INSTALLED_OPTIONS};
  hlscosim_jni_option options[HLSCOSIM_MAX_JVM_OPTIONS] = {{NULL, NULL}};
  hlscosim_jni_arguments arguments = {HLSCOSIM_JNI_VERSION, 0, options, 0};
  char stack[32], extra[4096], *rest;
  snprintf(stack, sizeof stack, "-Xss%luk", hlscosim_stack_kib());
  options[arguments.count++].text = stack;
  options[arguments.count].extra = (void*)(intptr_t)hlscosim_on_jvm_abort;
  options[arguments.count++].text = "abort";
  for (size_t i = 0; i < sizeof installed / sizeof *installed; ++i) options[arguments.count++].text = installed[i];
  snprintf(extra, sizeof extra, "%s", getenv("HLSCOSIM_JAVA_OPTS") ? getenv("HLSCOSIM_JAVA_OPTS") : "");
  for (char* word = strtok_r(extra, " ", &rest); word && arguments.count < HLSCOSIM_MAX_JVM_OPTIONS;
       word = strtok_r(NULL, " ", &rest)) {
    options[arguments.count++].text = word;
  }

  *(void**)&hlscosim_signals.offer_to_jvm = dlsym(library, "JVM_handle_linux_signal");
  hlscosim_jni* env = NULL;
  if (hlscosim_signals.offer_to_jvm) {
    hlscosim_signals.installed = hlscosim_on_fault;
    hlscosim_intercept(SIGSEGV);
    hlscosim_intercept(SIGFPE);
    hlscosim_intercept(SIGBUS);
    hlscosim_intercept(SIGILL);
    const int created = hlscosim_try_create(library, vm, &env, &arguments);
    hlscosim_if_start_fails = NULL;
    if (created) return env;
  }
  hlscosim_complain(
      "the JVM does not start (see standard error); check HLSCOSIM_JAVA_OPTS, or set HLSCOSIM_JAVA_HOME to a JDK, 17 "
      "or later");
  return NULL;
}

static inline hlscosim_entry hlscosim_ask_for_entry(hlscosim_jni* env) {
  typedef void* (*find_class)(hlscosim_jni*, const char*);
  typedef void* (*find_method)(hlscosim_jni*, void*, const char*, const char*);
  typedef int64_t (*call_method)(hlscosim_jni*, void*, void*, ...);
  void* bridge = ((find_class)(*env)[HLSCOSIM_JNI_FIND_CLASS])(env, "org/hlscosim/cosim/bridge/Bridge");
  void* start = bridge ? ((find_method)(*env)[HLSCOSIM_JNI_GET_STATIC_METHOD_ID])(env, bridge, "start", "()J") : NULL;
  const int64_t entry = start ? ((call_method)(*env)[HLSCOSIM_JNI_CALL_STATIC_LONG_METHOD])(env, bridge, start) : 0;
  if (!entry) {
    ((void (*)(hlscosim_jni*))(*env)[HLSCOSIM_JNI_EXCEPTION_DESCRIBE])(env);
    hlscosim_complain("hlscosim's classes do not load (see standard error); run `hlscosim doctor`, and compile again");
  }
  return (hlscosim_entry)(intptr_t)entry;
}

static inline void* hlscosim_start_on_own_thread(void* unused) {
  // The JVM takes the encoding of file names from this thread, and under the C locale would know only ASCII.
  const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  if (utf8) uselocale(utf8);
  hlscosim_jni* vm = NULL;
  void* library = hlscosim_jars_are_there() ? hlscosim_load_jvm() : NULL;
  hlscosim_jni* env = library ? hlscosim_create_jvm(library, &vm) : NULL;
  if (env) {
    hlscosim_jvm.entry = hlscosim_ask_for_entry(env);
    ((int (*)(hlscosim_jni*))(*vm)[HLSCOSIM_JNI_DETACH_CURRENT_THREAD])(vm);
  }
  strcpy(hlscosim_jvm.failure, hlscosim_message());
  return unused;
}

static inline void hlscosim_note_fork(void) { hlscosim_jvm.forked = 1; }

// Starts the JVM, and takes back the locale and the signals that it changes for the whole process.
static inline void hlscosim_start(void) {
  struct sigaction on_pipe, on_file_size;
  sigaction(SIGPIPE, NULL, &on_pipe);
  sigaction(SIGXFSZ, NULL, &on_file_size);
  char* locale = strdup(setlocale(LC_ALL, NULL));
  pthread_t starter;
  strcpy(hlscosim_jvm.failure, "cannot start a thread for the JVM; link with -pthread");
  if (pthread_create(&starter, NULL, hlscosim_start_on_own_thread, NULL) == 0) pthread_join(starter, NULL);
  setlocale(LC_ALL, locale);
  free(locale);
  sigaction(SIGPIPE, &on_pipe, NULL);
  sigaction(SIGXFSZ, &on_file_size, NULL);
  pthread_atfork(NULL, NULL, hlscosim_note_fork);
}

static inline int hlscosim_stack_suffices(void) {
  pthread_attr_t attributes;
  size_t bytes = SIZE_MAX;
  if (!hlscosim_stack_is_enough && pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstacksize(&attributes, &bytes);
    pthread_attr_destroy(&attributes);
  }
  return hlscosim_stack_is_enough = bytes >= 256 << 10;
}

// Java's reply, which lasts until this thread's next request; or null, with a message.
static inline const unsigned char* hlscosim_ask_java(const unsigned char* request, size_t size) {
  if (!hlscosim_stack_suffices()) {
    hlscosim_complain("this thread's stack is too small for Java; give it 256 KiB or more");
    return NULL;
  }
  pthread_once(&hlscosim_jvm.once, hlscosim_start);
  if (!hlscosim_jvm.entry || hlscosim_jvm.forked) {
    hlscosim_complain("%s", hlscosim_jvm.entry ? "a JVM does not survive fork(); fork before the first golden is opened"
                                               : hlscosim_jvm.failure);
    return NULL;
  }
  hlscosim_intercept(SIGSEGV);
  hlscosim_intercept(SIGFPE);
  hlscosim_outside_java = 0;
  const int64_t reply = hlscosim_jvm.entry((int64_t)(intptr_t)request, (int64_t)size);
  hlscosim_outside_java = 1;
  if (!reply) hlscosim_complain("Java gave no answer; see standard error");
  return (const unsigned char*)(intptr_t)reply;
}

#endif
