sashite::game! {
    #[game(shape = [4, 4], styles = "T", notation = fen)]
    pub mod tiny {
        pub enum Kind {
            #[piece("C", max = 2)]
            Cannon,
        }
    }
}

fn main() {
    let _ = tiny::position!("c3/4/1CC1/3C w");
}
