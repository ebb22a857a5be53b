//! Keeping other web sites from using the server through a visitor's browser.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;

/// The names that the page may be opened under.
pub struct Hosts {
    pub is_on_lan: bool,
    pub named: Vec<String>,
    /// The page's address for other devices on the network.
    pub lan_page: Option<String>,
    /// Every request comes through a proxy on another computer.
    pub is_behind_a_proxy: bool,
}

pub fn is_this_computer(name: &str) -> bool {
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost" || name.ends_with(".localhost") || address.is_ok_and(|it| it.is_loopback())
}

impl Hosts {
    /// A program that is no browser may leave both headers out.
    pub fn admit(&self, headers: &HeaderMap) -> bool {
        let header = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = header(HOST);
        let is_own = |origin: &str| {
            let site = origin.split_once("://").map_or("", |(_, site)| site);
            host.is_some_and(|host| host.eq_ignore_ascii_case(site))
                || self.is_named(&name_of(site))
        };
        host.is_none_or(|host| self.is_known(&name_of(host))) && header(ORIGIN).is_none_or(is_own)
    }

    /// Whom a request counts against. Only a proxy is believed, and only in the address that it added.
    pub fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let listed = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            listed.rsplit(',').next()?.trim().parse().ok()
        };
        let is_proxy = self.is_behind_a_proxy || peer.is_loopback();
        match is_proxy.then(forwarded).flatten().unwrap_or(peer).to_canonical() {
            // A household has all the addresses that start with the same 64 bits.
            IpAddr::V6(address) if !address.is_loopback() => {
                Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()
            }
            address => address,
        }
    }

    fn is_named(&self, name: &str) -> bool {
        !name.is_empty() && self.named.iter().any(|named| name_of(named) == name)
    }

    /// A stranger can point a public name at this computer, but no address or local name.
    fn is_known(&self, name: &str) -> bool {
        let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let is_local = !name.is_empty() && (!name.contains('.') || name.ends_with(".local"));
        is_address || is_this_computer(name) || (self.is_on_lan && is_local) || self.is_named(name)
    }
}

/// Without its port. Empty if it is malformed.
fn name_of(site: &str) -> String {
    site.parse::<Authority>().map(|site| site.host().to_ascii_lowercase()).unwrap_or_default()
}
