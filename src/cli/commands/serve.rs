//! `clue serve`: listening, and saying where.

use std::net::{IpAddr, Ipv4Addr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::say;
use crate::cli::store;
use crate::server::{self, Hosts};
use crate::terminal::style::{PAPER, paint};

/// Enough for all the streams, connections and tables that the server allows.
const FILE_HANDLES: u64 = 4_096;

/// Serve the assistant as a web page, for this computer or a phone
#[derive(clap::Args)]
#[command(after_help = "\
Games stay in the browser. The server stores only the tables of \"Play together\".

Examples:
  clue serve
  clue serve --lan          scan the QR code with a phone on the same network")]
pub struct Args {
    /// 0 takes any free port
    #[arg(long, default_value_t = 7377, value_name = "N")]
    port: u16,
    /// Let other devices on the network connect
    #[arg(long)]
    lan: bool,
    /// A name that the page is opened under, as behind a proxy; give it once for each
    #[arg(long, value_name = "NAME")]
    host: Vec<String>,
    /// Every request comes through a proxy on another computer, which names the client
    #[arg(long, requires = "host")]
    proxy: bool,
}

pub fn run(args: &Args) -> Outcome {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build();
    runtime.map_err(|error| Failure::system("start the server", error))?.block_on(serve(args))
}

async fn serve(args: &Args) -> Outcome {
    let cannot_listen = |error| {
        Failure::system(format_args!("listen on port {} (--port picks another)", args.port), error)
    };
    let host = if args.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener = TcpListener::bind((host, args.port)).await.map_err(cannot_listen)?;
    let port = listener.local_addr().map_err(cannot_listen)?.port();
    say(format!("Open http://127.0.0.1:{port}/ in a browser. Ctrl-C stops the server.\n"))?;
    let lan_pages = if args.lan { lan_pages(port) } else { Vec::new() };
    if args.lan && !args.proxy {
        say(invitation(&lan_pages))?;
    }
    // Each phone at a shared table holds a connection. With fewer handles, fewer get one.
    let _ = rlimit::increase_nofile_limit(FILE_HANDLES);
    let hosts = Hosts {
        is_on_lan: args.lan,
        named: args.host.clone(),
        lan_page: lan_pages.into_iter().next(),
        is_behind_a_proxy: args.proxy,
    };
    server::serve(listener, hosts, store::tables_folder()).await
}

/// The page at this computer's addresses on the network, the likeliest first.
fn lan_pages(port: u16) -> Vec<String> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().filter_map(|interface| {
        if let IpAddr::V4(address) = interface.ip() { Some(address) } else { None }
    });
    let mut addresses: Vec<Ipv4Addr> = addresses.filter(|address| !address.is_loopback()).collect();
    // Home routers hand out 192.168.x.x; other private ranges are often containers or VPNs.
    addresses.sort_by_key(|address| (address.octets()[0] != 192, !address.is_private()));
    addresses.iter().map(|address| format!("http://{address}:{port}/")).collect()
}

fn invitation(urls: &[String]) -> String {
    let Some(code) = urls.first().and_then(|url| QrCode::new(url).ok()) else {
        return "This computer has no network address, so no other device can reach it.\n"
            .to_owned();
    };
    let picture: String =
        code.render::<Dense1x2>().build().lines().map(|line| paint(PAPER, line) + "\n").collect();
    format!("On a phone on the same network: {}\n{picture}", urls.join(" or "))
}
