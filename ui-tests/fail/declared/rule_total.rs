sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = sfen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("G", total = 2, hand)]
            Gold,
        }
    }
}

fn main() {
    let _ = tiny::position!("g3/4/4/3G b G 1");
}
