find_package(Python3 REQUIRED)
find_program(LIT NAMES lit lit.py HINTS ${LLVM_TOOLS_BINARY_DIR} ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit REQUIRED)
add_test(NAME filecheck
         COMMAND Python3::Interpreter ${LIT} -sv ${CMAKE_CURRENT_SOURCE_DIR}
                 -Dbuild=${PROJECT_BINARY_DIR} -Dllvm_tools=${LLVM_TOOLS_BINARY_DIR})
