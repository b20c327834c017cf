package dev.gridhall.account.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gridhall.refusal.Refusal;
import dev.gridhall.support.TestProvider;
import dev.gridhall.support.TestServer;
import java.net.MalformedURLException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** Tokens in the shapes that providers give them, signed by the test provider. Their audience is "web" unless given. */
class IdTokensTest {

    private final TestProvider signer = TestProvider.shared();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Google, web     | accounts.google.com | JWT | {'azp': 'web', 'at_hash': 'h'}
            Google, Android | accounts.google.com | JWT | {'azp': '1-android.apps.googleusercontent.com'}
            Google, bare    | accounts.google.com | JWT | {'iss': 'accounts.google.com'}
            Apple           | appleid.apple.com   |     | {'aud': 'phone', 'c_hash': 'h', 'nonce_supported': true}
            Keycloak        | sso.example         | JWT | {'typ': 'ID', 'azp': 'web', 'sid': 's', 'at_hash': 'h'}
            Entra           | entra.example       | JWT | {'tid': 't', 'oid': 'o', 'ver': '2.0', 'roles': ['r']}
            Auth0           | auth0.example       | JWT | {'sid': 's', 'nonce': 'n'}
            Cognito         | sso.example         | JWT | {'token_use': 'id'}
            Two of ours     | sso.example         | JWT | {'aud': ['web', 'phone'], 'azp': 'phone'}
            With a scope    | sso.example         | JWT | {'scope': 'openid', 'nonce': 'n'}
            """)
    void anIdTokenPasses(String shape, String host, String type, String claims) throws MalformedURLException {
        assertThat(subjectOf(host, type, claims)).isEqualTo("someone");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            RFC 9068         | sso.example | at+jwt             | {'client_id': 'web'}                    | access token
            RFC 9068, long   | sso.example | application/at+jwt | {'client_id': 'web'}                    | access token
            Keycloak         | sso.example | JWT                | {'typ': 'Bearer', 'nonce': 'n'}         | access token
            Keycloak, DPoP   | sso.example | JWT                | {'typ': 'DPoP'}                         | access token
            Auth0            | sso.example | JWT                | {'azp': 'web', 'scope': 'openid'}       | access token
            Auth0, machine   | sso.example | JWT                | {'gty': 'client-credentials'}           | access token
            Entra            | sso.example | JWT                | {'scp': 'User.Read'}                    | access token
            Entra, app       | sso.example | JWT                | {'azp': 'web', 'azpacr': '1'}           | access token
            Entra 1.0, app   | sso.example | JWT                | {'appid': 'web', 'appidacr': '1'}       | access token
            Cognito          | sso.example | JWT                | {'token_use': 'access'}                 | access token
            Logout           | sso.example | JWT                | {'events': {}}                          | another kind
            Extra audience   | sso.example | JWT                | {'aud': ['web', 'other'], 'azp': 'web'} | aud
            Another client   | sso.example | JWT                | {'azp': 'other'}                        | azp
            Not from Google  | sso.example | JWT                | {'azp': '1.apps.googleusercontent.com'} | azp
            Service account  | accounts.google.com | JWT        | {'azp': '112010400000000710080'}        | azp
            """)
    void anyOtherTokenIsRefused(String shape, String host, String type, String claims, String cause) {
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> subjectOf(host, type, claims))
                .withMessageContaining(cause);
    }

    private String subjectOf(String host, String type, String json) throws MalformedURLException {
        String issuer = "https://" + host;
        Map<String, Object> claims = JsonMapper.shared().readValue(json.replace('\'', '"'), new TypeReference<>() {});
        String token = signer.token(type, "someone", builder -> {
            claims.forEach(builder.issuer(issuer)::claim);
            return builder;
        });
        return new IdTokens(
                        new ProviderSettings(issuer, List.of("web", "phone"), "", ""),
                        URI.create(signer.issuer() + "/keys").toURL(),
                        TestServer.clock())
                .subjectOf(token);
    }
}
