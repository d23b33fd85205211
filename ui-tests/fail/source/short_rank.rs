#[sashite::check_fen]
mod tests {
    pub const PERFT: [(&str, u64); 2] =
        [("4k3/8/8/8/8/8/8/4K2R w K - 0 1", 15), ("4k2r/8/8/8/8/8/8/4K2 b k - 0 1", 15)];
}

fn main() {}
