package dev.gemfall.server.player.account;

/** What verifies identities of one kind. Its methods take an {@link Identity#provider}, and deny one of another kind. */
public interface IdentitySource {
    /** Whether its identities can sign in, with today's settings and at the address of the request in progress. */
    boolean accepts(String provider);

    /** Whether it can be made to check the person again, and so tells them from somebody else at their device. */
    boolean forcesLogin(String provider);
}
