sashite::game! {
    #[game(shape = [4, 4], styles = "WJ")]
    pub mod tiny {
        pub enum Kind {
            #[piece("B", style = "W")]
            Bishop,
            #[piece("B", style = "J")]
            Bear,
        }
    }
}

fn main() {
    let _ = tiny::piece!("B");
}
