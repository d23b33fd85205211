sashite::game! {
    #[game(shape = [4, 4], styles = "T")]
    pub mod tiny {
        pub fn worth() -> u8 {
            1
        }

        #[derive(Debug)]
        pub enum Role {
            #[piece("K")]
            King,
        }
    }
}

fn main() {
    let _ = (tiny::worth(), tiny::Role::King);
}
