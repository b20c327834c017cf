package dev.gridhall.game;

/** The reply to a move: the game after it, and whatever else the move has to tell. */
public interface MoveReply {

    GameView game();
}
