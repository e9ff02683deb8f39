#include <fmt/core.h>
#include <httplib.h>

#include <cstdio>
#include <filesystem>

#include "commands.hpp"
#include "os/os.hpp"
#include "text/text.hpp"

namespace sledsong::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* loopback = "127.0.0.1";

/// Beside the program, in its installation's share folder, or where scripts/build leaves it.
Result<fs::path> page_folder() {
    const fs::path home = os::program_folder();
    const fs::path installed = home.parent_path() / "share/sledsong/web";
    for (const fs::path& folder : {home / "web", installed, home.parent_path() / "web"}) {
        // The module tells our page from somebody else's site in a folder of the same name.
        std::error_code unreadable;
        if (fs::exists(folder / "sledsong.wasm", unreadable)) return folder;
    }
    return Error{
        fmt::format("the page is neither beside the program nor in {}; scripts/build builds it", installed.string()),
        Error::Kind::failed};
}

/// The library's own choice, SO_REUSEPORT, would let two servers share a port and answer by turns.
void reuse_address_only([[maybe_unused]] socket_t socket) {
    // On Windows even this would.
#ifndef _WIN32
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
#endif
}

/// Gives the port, or a negative number.
int listen_on(httplib::Server& server, int port) {
    if (port == 0) return server.bind_to_any_port(loopback);
    return server.bind_to_port(loopback, port) ? port : -1;
}

/// Any site can point a name of its own at loopback, and its pages could then read ours. A tunnel may change the port.
bool names_this_machine(const std::string& host) {
    const std::size_t colon = host.ends_with(']') ? std::string::npos : host.rfind(':');
    const std::string name = text::folded(host.substr(0, colon));
    return name == loopback || name == "localhost" || name == "[::1]";
}

httplib::Server::HandlerResponse refuse_all_but_reading(const httplib::Request& request, httplib::Response& response) {
    if (!names_this_machine(request.get_header_value("Host"))) {
        response.status = 403;
        response.set_content("Sledsong answers only to 127.0.0.1 and localhost.\n", "text/plain");
    } else if (request.method != "GET" && request.method != "HEAD") {
        response.status = 405;
        response.set_header("Allow", "GET, HEAD");
    } else {
        return httplib::Server::HandlerResponse::Unhandled;
    }
    return httplib::Server::HandlerResponse::Handled;
}

}  // namespace

ExitStatus run_serve(const ServeRequest& request) {
    const Result<fs::path> folder = page_folder();
    if (!folder) return complain(folder.error());

    httplib::Server server;
    server.set_mount_point("/", folder->string(), {{"Cache-Control", "no-cache"}});
    server.set_pre_routing_handler(refuse_all_but_reading);
    server.set_socket_options(reuse_address_only);
    const int port = listen_on(server, request.port);
    if (port < 0) {
        return complain({fmt::format("port {} is taken or not allowed; choose another with --port", request.port),
                         Error::Kind::failed});
    }

    fmt::print("http://{}:{}/\n", loopback, port);
    (void)std::fflush(stdout);
    fmt::print(stderr, "Open that address in a browser. Ctrl+C stops the server.\n");
    if (!server.listen_after_bind()) return complain({"the server stopped listening", Error::Kind::failed});
    return ExitStatus::done;
}

}  // namespace sledsong::cli
