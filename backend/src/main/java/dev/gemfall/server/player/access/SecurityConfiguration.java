package dev.gemfall.server.player.access;

import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.ProblemFilter;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.player.browser.AllowedOrigins;
import dev.gemfall.server.player.browser.ContentPolicyWriter;
import dev.gemfall.server.player.browser.FramingSites;
import jakarta.servlet.DispatcherType;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.HeadersConfigurer.FrameOptionsConfig;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.crypto.password.DelegatingPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.header.HeaderWriterFilter;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** Who may call what, and the headers that every answer carries. */
@Configuration
class SecurityConfiguration {
    private static final String[] OPEN_ROUTES = Stream.of(
                    "guest",
                    "login",
                    "recover",
                    "return",
                    "link",
                    "passkey",
                    "passkey/options",
                    "providers/**",
                    "session")
            .map(route -> ApiPaths.V1 + "/auth/" + route)
            .toArray(String[]::new);

    /** PBKDF2 rather than bcrypt, which cannot take a password of more than 72 bytes. */
    @Bean
    PasswordEncoder passwordEncoder() {
        return new DelegatingPasswordEncoder(
                "pbkdf2", Map.of("pbkdf2", Pbkdf2PasswordEncoder.defaultsForSpringSecurity_v5_8()));
    }

    @Bean
    SecurityFilterChain filters(
            HttpSecurity http,
            CallerFinder callers,
            AllowedOrigins origins,
            FramingSites framing,
            RateLimits rateLimits,
            ProblemFilter problems,
            @Value("${gemfall.metrics.token}") String metricsToken) {
        return http
                // AuthenticationFilter checks the origin instead.
                .csrf(AbstractHttpConfigurer::disable)
                .cors(cors -> cors.configurationSource(origins))
                .logout(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .headers(headers -> headers.addHeaderWriter(new ContentPolicyWriter(framing))
                        .frameOptions(FrameOptionsConfig::disable)
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.SAME_ORIGIN)))
                // A management port has no filters but these.
                .addFilterBefore(problems, HeaderWriterFilter.class)
                .addFilterBefore(
                        new AuthenticationFilter(callers, origins, rateLimits), AnonymousAuthenticationFilter.class)
                .addFilterBefore(new MetricsAccessFilter(metricsToken, callers), AnonymousAuthenticationFilter.class)
                .authorizeHttpRequests(routes -> routes.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(OPEN_ROUTES)
                        .permitAll()
                        .requestMatchers(ApiPaths.PAGES + "/**")
                        .permitAll()
                        // RoleCheck then asks for what each route needs.
                        .requestMatchers(ApiPaths.ADMIN + "/**")
                        .hasAuthority(AuthenticationFilter.STAFF)
                        .requestMatchers("/api/**")
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .exceptionHandling(refusals -> refusals.authenticationEntryPoint((request, response, cause) -> {
                            throw Problem.notSignedIn();
                        })
                        .accessDeniedHandler((request, response, cause) -> {
                            throw new Problem(ErrorCode.ADMIN_ONLY, "Only the staff may do this.");
                        }))
                .build();
    }
}
