// error() and the exception that it throws.
#pragma once

#include <exception>
#include <iostream>
#include <string>
#include <utility>

class ErrorException : public std::exception {
 public:
  ErrorException(std::string message) : message_(std::move(message)) {}
  virtual std::string getMessage() const { return message_; }
  virtual std::string getKind() const { return kind_; }
  void setKind(const std::string& kind) { kind_ = kind; }
  const char* what() const noexcept override { return message_.c_str(); }

 private:
  std::string message_;
  std::string kind_ = "error";
};

inline std::ostream& operator<<(std::ostream& out, const ErrorException& exception) {
  return out << "ErrorException: " << exception.what();
}

[[noreturn]] inline void error(const std::string& message) { throw ErrorException(message); }
