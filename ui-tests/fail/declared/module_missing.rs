sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub enum Kind {
        #[piece("K")]
        King,
    }
}

fn main() {}
