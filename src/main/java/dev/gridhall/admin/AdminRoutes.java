package dev.gridhall.admin;

/** What the admin controllers share. */
final class AdminRoutes {

    static final String PATH = "/api/v1/admin";
    static final String TAG = "Admin";
    static final String WHY = "Why, for the audit log. At most 500 characters.";

    private AdminRoutes() {}
}
