#include "core/io/Bytecode.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <mlir/Bytecode/BytecodeReader.h>
#include <mlir/IR/AsmState.h>

#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bs::io {
namespace {

constexpr int refused = 3;

/// Writes the text, or else the reader's complaint.
[[noreturn]] void convertAndExit(StringRef bytes, StringRef fileName, MLIRContext &context, int file) {
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT})
    std::ignore = std::signal(crash, [](int) { _exit(1); });
  close(STDERR_FILENO);
  alarm(5 + (bytes.size() >> 20U));
  llvm::raw_fd_ostream out(file, true);
  const ScopedDiagnosticHandler complain(&context, [&](Diagnostic &diagnostic) -> LogicalResult {
    (out << diagnostic).flush();
    _exit(refused);
  });
  const auto buffer = llvm::MemoryBuffer::getMemBufferCopy(bytes, fileName);
  Block ops;
  FallbackAsmResourceMap ignoredResources;
  if (failed(readBytecodeFile(*buffer, &ops, ParserConfig(&context, false, &ignoredResources))))
    _exit(1);
  for (Operation &op : ops)
    op.print(out, OpPrintingFlags().printGenericOpForm().enableDebugInfo());
  out.flush();
  _exit(0);
}

} // namespace

Result<std::string> bytecodeAsText(StringRef bytes, StringRef fileName, MLIRContext &context) {
  std::array<int, 2> ends = {-1, -1};
  const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (child == 0)
    convertAndExit(bytes, fileName, context, ends[1]);
  close(ends[1]);
  SmallString<0> text;
  const bool isRead = !llvm::errorToBool(llvm::sys::fs::readNativeFileToEOF(ends[0], text));
  close(ends[0]);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) != child || !isRead)
    return Failure{"cannot start a process to read the bytecode"};
  if (status == 0)
    return std::string(text);
  return Failure{"this MLIR bytecode is damaged or cut off" +
                 (WIFEXITED(status) && WEXITSTATUS(status) == refused ? ": " + std::string(text) : "")};
}

} // namespace bs::io
