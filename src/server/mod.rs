//! The page and its one function, over HTTP.

mod assets;
mod connections;
mod origin;
mod routes;
mod solving;
mod upload;

pub use origin::Hosts;
use tokio::net::TcpListener;

/// Answers requests until the process ends.
pub async fn serve(listener: TcpListener, hosts: Hosts) -> ! {
    connections::accept_all(listener, routes::app(hosts)).await
}
